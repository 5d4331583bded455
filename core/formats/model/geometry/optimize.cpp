#include "core/formats/model/geometry/optimize.h"

#include "core/formats/model/accessor_data.h"

#include <meshoptimizer.h>
#include <numeric>
#include <ranges>

namespace kiln::model {
namespace {

constexpr size_t positionSize = 3 * sizeof(float);

} // namespace

void weldVertices(Geometry &geometry)
{
    // meshoptimizer takes 16 streams at once, and morph targets bring more. So each round's classes
    // of equal vertices are the first stream of the next.
    constexpr size_t streamsInRound = 15;
    // It also wants whole triangles, so it gets every vertex once, and then the first again.
    std::vector<quint32> everyVertex((geometry.vertexCount + 2) / 3 * 3);
    std::iota(everyVertex.begin(), everyVertex.begin() + qsizetype(geometry.vertexCount), 0);
    std::vector<quint32> classes;
    for (size_t first = 0; first < geometry.streams.size(); first += streamsInRound) {
        std::vector<meshopt_Stream> streams;
        if (!classes.empty())
            streams.push_back({classes.data(), sizeof(quint32), sizeof(quint32)});
        for (const Stream &stream : geometry.streams | std::views::drop(first) | std::views::take(streamsInRound))
            streams.push_back({stream.data.constData(), elementSize(stream.layout), elementSize(stream.layout)});

        std::vector<quint32> refined(geometry.vertexCount);
        meshopt_generateVertexRemapMulti(refined.data(), everyVertex.data(), everyVertex.size(), geometry.vertexCount,
                                         streams.data(), streams.size());
        classes = std::move(refined);
    }

    std::vector<quint32> representatives(geometry.vertexCount);
    for (quint32 vertex = 0; vertex < geometry.vertexCount; ++vertex)
        representatives[classes[vertex]] = vertex;
    for (quint32 &index : geometry.indices)
        index = representatives[classes[index]];
}

void orderTriangles(Geometry &geometry)
{
    // How much worse the vertex cache may do for the sake of less overdraw; meshoptimizer's advice.
    constexpr float cacheTolerance = 1.05F;
    std::vector<quint32> cached(geometry.indices.size());
    meshopt_optimizeVertexCache(cached.data(), geometry.indices.data(), cached.size(), geometry.vertexCount);
    meshopt_optimizeOverdraw(geometry.indices.data(), cached.data(), cached.size(),
                             geometry.find("POSITION")->floats().data(), geometry.vertexCount, positionSize,
                             cacheTolerance);
}

void orderVertices(Geometry &geometry)
{
    constexpr quint32 unseen = ~0U;
    std::vector<quint32> places(geometry.vertexCount, unseen);
    std::vector<quint32> origins;
    for (quint32 &index : geometry.indices) {
        if (places[index] == unseen) {
            places[index] = quint32(origins.size());
            origins.push_back(index);
        }
        index = places[index];
    }
    geometry.gatherVertices(origins);
}

std::vector<quint32> simplified(const Geometry &geometry, const std::vector<quint32> &triangles)
{
    // A share of the mesh's size. Past it a silhouette changes too much, even from afar.
    constexpr float largestError = 0.05F;
    const std::vector<float> positions = geometry.find("POSITION")->floats();
    const size_t wanted = triangles.size() / 6 * 3;
    std::vector<quint32> result(triangles.size());
    size_t count = meshopt_simplify(result.data(), triangles.data(), triangles.size(), positions.data(),
                                    geometry.vertexCount, positionSize, wanted, largestError, 0, nullptr);
    // Seams stop that method, and a flat-shaded mesh is all seams.
    if (count > triangles.size() * 9 / 10) {
        count = meshopt_simplifySloppy(result.data(), triangles.data(), triangles.size(), positions.data(),
                                       geometry.vertexCount, positionSize, wanted, largestError * 2, nullptr);
    }
    if (count == 0)
        return triangles;
    result.resize(count);
    meshopt_optimizeVertexCache(result.data(), result.data(), count, geometry.vertexCount);
    return result;
}

} // namespace kiln::model
