#include "core/formats/model/geometry/geometry.h"

#include "core/formats/model/accessor_data.h"
#include "core/formats/model/accessors.h"

#include <numeric>

namespace kiln::model {
namespace {

std::vector<quint32> toTriangleList(std::vector<quint32> corners, int mode)
{
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<quint32> list;
    for (size_t i = 0; i + 2 < corners.size(); ++i) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN)
            list.insert(list.end(), {corners[i + 1], corners[i + 2], corners[0]});
        else
            list.insert(list.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
    }
    return list;
}

/// A face's morph target moves few of its vertices. Stores only those, if that is much smaller.
std::optional<tinygltf::Accessor::Sparse> storeSparsely(tinygltf::Model &model, const Stream &stream)
{
    const auto size = qsizetype(elementSize(stream.layout));
    std::vector<quint32> places;
    QByteArray values;
    for (qsizetype at = 0; at < stream.data.size(); at += size) {
        const QByteArrayView element(stream.data.constData() + at, size);
        // glTF wants at least one.
        if (at == 0 || element.count('\0') != size) {
            places.push_back(quint32(at / size));
            values += element;
        }
    }
    if (values.size() > stream.data.size() / 2)
        return {};
    return tinygltf::Accessor::Sparse{.count = int(places.size()),
                                      .isSparse = true,
                                      .indices = {.bufferView = gltf::appendView(model, gltf::bytesOf(places)),
                                                  .componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT},
                                      .values = {.bufferView = gltf::appendView(model, values)}};
}

int storeStream(tinygltf::Model &model, const Stream &stream, size_t count)
{
    const int index = int(model.accessors.size());
    model.accessors.push_back(stream.layout);
    if (const auto sparse = stream.layout.sparse.isSparse ? storeSparsely(model, stream) : std::nullopt) {
        model.accessors[index].sparse = *sparse;
        model.accessors[index].bufferView = -1;
        model.accessors[index].byteOffset = 0;
        model.accessors[index].count = count;
    } else {
        replaceElements(model, index, stream.data, TINYGLTF_TARGET_ARRAY_BUFFER);
    }

    model.accessors[index].minValues.clear();
    model.accessors[index].maxValues.clear();
    if (stream.name == "POSITION")
        gltf::setBounds(model.accessors[index], stream.floats());
    return index;
}

} // namespace

Stream Stream::ofFloats(std::string name, std::span<const float> values, int type, int target)
{
    Stream stream{.name = std::move(name), .target = target, .data = gltf::bytesOf(values).toByteArray()};
    stream.layout.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    stream.layout.type = type;
    return stream;
}

std::vector<float> Stream::floats() const
{
    return toFloats(data, layout.componentType);
}

const Stream *Geometry::find(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(streams, [&](const Stream &stream) { return stream.target < 0 && stream.name == name; });
    return found == streams.end() ? nullptr : &*found;
}

void Geometry::gatherVertices(std::span<const quint32> origins)
{
    for (Stream &stream : streams) {
        const size_t size = elementSize(stream.layout);
        QByteArray gathered(qsizetype(origins.size() * size), Qt::Uninitialized);
        char *to = gathered.data();
        for (size_t i = 0; i < origins.size(); ++i)
            std::memcpy(to + i * size, stream.data.constData() + origins[i] * size, size);
        stream.data = std::move(gathered);
    }
    vertexCount = origins.size();
}

bool hasTriangles(const tinygltf::Primitive &primitive)
{
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

size_t countTriangles(const tinygltf::Model &model, const tinygltf::Primitive &primitive)
{
    if (!hasTriangles(primitive))
        return 0;
    const size_t corners =
        model.accessors[primitive.indices >= 0 ? primitive.indices : primitive.attributes.at("POSITION")].count;
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<size_t>(corners, 2) - 2;
}

Result<Geometry> readGeometry(const tinygltf::Model &model, const tinygltf::Primitive &primitive)
{
    Geometry geometry{.vertexCount = model.accessors[primitive.attributes.at("POSITION")].count};
    for (int target = -1; target < int(primitive.targets.size()); ++target) {
        for (const auto &[name, index] : target < 0 ? primitive.attributes : primitive.targets[target])
            geometry.streams.push_back(
                {name, target, model.accessors[index], packedElements(model, model.accessors[index])});
    }
    for (const Stream &stream : geometry.streams) {
        if (stream.name == "POSITION"
            && !std::ranges::all_of(stream.floats(), [](float value) { return std::isfinite(value); }))
            return makeError(Tr::tr("Some of its positions are not numbers. Mend the mesh, and export it again."));
    }

    std::vector<quint32> corners;
    if (primitive.indices >= 0) {
        const tinygltf::Accessor &accessor = model.accessors[primitive.indices];
        corners = toIntegers(packedElements(model, accessor), accessor.componentType);
    } else {
        corners.resize(geometry.vertexCount);
        std::iota(corners.begin(), corners.end(), 0);
    }
    if (std::ranges::max(corners) >= geometry.vertexCount)
        return makeError(Tr::tr("A triangle names a vertex that its mesh does not have. Export the model again."));
    geometry.indices = toTriangleList(std::move(corners), primitive.mode);
    return geometry;
}

void storeGeometry(tinygltf::Model &model, tinygltf::Primitive &primitive, const Geometry &geometry)
{
    primitive.indices = gltf::appendIndices(model, geometry.indices);
    for (const Stream &stream : geometry.streams) {
        if (stream.target >= int(primitive.targets.size()))
            primitive.targets.resize(size_t(stream.target) + 1);
        auto &attributes = stream.target < 0 ? primitive.attributes : primitive.targets[stream.target];
        attributes[stream.name] = storeStream(model, stream, geometry.vertexCount);
    }
}

} // namespace kiln::model
