#include "core/formats/model/geometry/tangents.h"

#include <QVector2D>
#include <QVector3D>

namespace kiln::model {
namespace {

QVector3D vectorAt(const std::vector<float> &values, size_t index)
{
    return {values[index * 3], values[index * 3 + 1], values[index * 3 + 2]};
}

/// QVector3D::normalized() gives up on short vectors, and tiny triangles have them.
QVector3D unit(QVector3D vector)
{
    const float length = vector.length();
    return length > 0 && std::isfinite(length) ? vector / length : QVector3D();
}

QVector3D alongSurface(QVector3D direction, QVector3D normal)
{
    return unit(direction - normal * QVector3D::dotProduct(normal, direction));
}

/// One corner's say in its vertex's tangent.
struct Vote
{
    QVector3D tangent;
    bool isMirrored = false;
};

struct Surface
{
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;

    [[nodiscard]] QVector3D normal(quint32 vertex) const { return unit(vectorAt(normals, vertex)); }
    [[nodiscard]] QVector2D uv(size_t vertex) const { return {uvs[vertex * 2], uvs[vertex * 2 + 1]}; }

    [[nodiscard]] Vote voteAt(quint32 vertex, quint32 next, quint32 previous) const
    {
        const QVector3D first = vectorAt(positions, next) - vectorAt(positions, vertex);
        const QVector3D second = vectorAt(positions, previous) - vectorAt(positions, vertex);
        const QVector2D firstUv = uv(next) - uv(vertex);
        const QVector2D secondUv = uv(previous) - uv(vertex);
        const float uvArea = firstUv.x() * secondUv.y() - firstUv.y() * secondUv.x();
        if (uvArea == 0)
            return {};

        const QVector3D alongU = (first * secondUv.y() - second * firstUv.y()) * std::copysign(1.F, uvArea);
        const float angle = std::acos(std::clamp(QVector3D::dotProduct(unit(first), unit(second)), -1.F, 1.F));
        // glTF's v runs down the image, so a face that is not mirrored turns clockwise in it.
        return {alongSurface(alongU, normal(vertex)) * angle, uvArea > 0};
    }
};

/// Where the texture has no direction, any along the surface will do.
QVector3D finished(QVector3D sum, QVector3D normal)
{
    const QVector3D tangent = alongSurface(sum, normal);
    return !tangent.isNull()
               ? tangent
               : alongSurface(std::abs(normal.x()) < 0.9F ? QVector3D(1, 0, 0) : QVector3D(0, 1, 0), normal);
}

} // namespace

void addTangents(Geometry &geometry, int uvSet)
{
    const Stream *normals = geometry.find("NORMAL");
    const Stream *uvs = geometry.find("TEXCOORD_" + std::to_string(uvSet));
    if (!normals || !uvs || uvs->layout.type != TINYGLTF_TYPE_VEC2 || geometry.find("TANGENT"))
        return;
    const Surface surface{geometry.find("POSITION")->floats(), normals->floats(), uvs->floats()};

    // Each old vertex has room for two new ones: a plain one and a mirrored one.
    std::vector<qint64> places(geometry.vertexCount * 2, -1);
    std::vector<quint32> origins;
    std::vector<Vote> sums;
    const std::vector<quint32> corners = geometry.indices;
    for (size_t i = 0; i < corners.size(); ++i) {
        const size_t face = i - i % 3;
        const Vote vote = surface.voteAt(corners[i], corners[face + (i + 1) % 3], corners[face + (i + 2) % 3]);
        qint64 &place = places[size_t(corners[i]) * 2 + (vote.isMirrored ? 1 : 0)];
        if (place < 0) {
            place = qint64(origins.size());
            origins.push_back(corners[i]);
            sums.push_back({.isMirrored = vote.isMirrored});
        }
        sums[place].tangent += vote.tangent;
        geometry.indices[i] = quint32(place);
    }

    std::vector<float> tangents;
    for (size_t i = 0; i < sums.size(); ++i) {
        const QVector3D tangent = finished(sums[i].tangent, surface.normal(origins[i]));
        tangents.insert(tangents.end(), {tangent.x(), tangent.y(), tangent.z(), sums[i].isMirrored ? -1.F : 1.F});
    }
    geometry.gatherVertices(origins);
    geometry.streams.push_back(Stream::ofFloats("TANGENT", tangents, TINYGLTF_TYPE_VEC4));
}

} // namespace kiln::model
