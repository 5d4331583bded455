#include "core/formats/fbx/mesh.h"

#include "core/formats/fbx/take.h"

#include <numeric>

namespace kiln::fbx {
namespace {

using model::CornerAttribute;
using model::Polygons;

constexpr size_t mostSets = 8;

/// A face's last corner has its bits inverted.
Polygons readPolygons(const Record &points, const Record &corners, Document &document)
{
    Polygons polygons{.points = document.array<float>(points)};
    polygons.points.resize(polygons.points.size() / 3 * 3);
    for (const qint32 corner : document.array<qint32>(corners)) {
        const size_t point = polygons.corners.emplace_back(corner < 0 ? ~corner : corner);
        if (point * 3 >= polygons.points.size()) {
            document.fail(damagedError());
            return {};
        }
        if (corner < 0)
            polygons.faceStarts.push_back(quint32(polygons.corners.size()));
    }
    if (polygons.faceStarts.back() != polygons.corners.size())
        polygons.faceStarts.push_back(quint32(polygons.corners.size()));
    return polygons;
}

/// A corner that the layer says nothing of gets `absent` in each of its numbers.
CornerAttribute readLayer(CornerAttribute attribute, const Record &layer, const char *valuesName,
                          const char *indicesName, float absent, const Polygons &polygons, Document &document)
{
    attribute.values = document.array<float>(layer[valuesName]);
    const auto count = quint32(attribute.values.size() / attribute.width);
    attribute.values.resize(count * attribute.width);
    attribute.values.resize((count + 1) * attribute.width, absent);
    const bool isIndexed = layer["ReferenceInformationType"].text().starts_with("Index");
    const auto indices = isIndexed ? document.array<qint32>(layer[indicesName]) : std::vector<qint32>();

    const std::string_view mapping = layer["MappingInformationType"].text();
    const bool isByCorner = mapping == "ByPolygonVertex";
    const bool isByPoint = mapping.starts_with("ByVert") || mapping == "ByControlPoint";
    const bool isByFace = mapping == "ByPolygon";
    document.spend(double(polygons.corners.size()));
    attribute.ofCorner.reserve(polygons.corners.size());
    for (quint32 face = 0; face < polygons.faceCount(); ++face) {
        for (quint32 corner = polygons.faceStarts[face]; corner < polygons.faceStarts[face + 1]; ++corner) {
            const quint32 place = isByCorner ? corner : isByPoint ? polygons.corners[corner] : isByFace ? face : 0;
            const quint32 index = indices.empty() ? place : place < indices.size() ? quint32(indices[place]) : count;
            attribute.ofCorner.push_back(std::min(index, count));
        }
    }
    return attribute;
}

/// Maya marks edges as smooth. The faces that such edges join make a group.
std::vector<quint32> groupsOfSmoothEdges(const Polygons &polygons, const std::vector<qint32> &cornerOfEdge,
                                         const std::vector<qint32> &isSmooth)
{
    std::vector<quint64> edgeOfCorner;
    for (size_t face = 0; face < polygons.faceCount(); ++face) {
        const auto points = polygons.face(face);
        for (size_t i = 0; i < points.size(); ++i) {
            const auto [low, high] = std::minmax(points[i], points[(i + 1) % points.size()]);
            edgeOfCorner.push_back(quint64(low) << 32 | high);
        }
    }
    std::unordered_map<quint64, std::optional<quint32>> firstFaceOfEdge;
    for (size_t edge = 0; edge < std::min(cornerOfEdge.size(), isSmooth.size()); ++edge) {
        if (isSmooth[edge] != 0 && size_t(cornerOfEdge[edge]) < edgeOfCorner.size())
            firstFaceOfEdge[edgeOfCorner[cornerOfEdge[edge]]];
    }

    std::vector<quint32> leaders(polygons.faceCount());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](quint32 face) {
        while (leaders[face] != face)
            face = leaders[face] = leaders[leaders[face]];
        return face;
    };
    for (quint32 face = 0; face < leaders.size(); ++face) {
        for (quint32 corner = polygons.faceStarts[face]; corner < polygons.faceStarts[face + 1]; ++corner) {
            if (const auto edge = firstFaceOfEdge.find(edgeOfCorner[corner]); edge != firstFaceOfEdge.end())
                leaders[leaderOf(face)] = leaderOf(edge->second ? *edge->second : edge->second.emplace(face));
        }
    }
    std::vector<quint32> groups;
    for (quint32 face = 0; face < leaders.size(); ++face)
        groups.push_back(leaderOf(face) + 1);
    return groups;
}

std::vector<quint32> smoothingGroupsOf(const Record &geometry, const Polygons &polygons, Document &document)
{
    const Record &layer = geometry["LayerElementSmoothing"];
    const auto values = document.array<qint32>(layer["Smoothing"]);
    if (layer["MappingInformationType"].text() == "ByEdge")
        return groupsOfSmoothEdges(polygons, document.array<qint32>(geometry["Edges"]), values);
    return {values.begin(), values.end()};
}

void addNormals(Polygons &polygons, const Record &geometry, const glm::dmat4 &transform, Document &document)
{
    const Record &layer = geometry["LayerElementNormal"];
    const bool isStated = !layer["Normals"].fields.empty();
    // glTF draws a mesh that has no normals flat.
    if (!isStated && geometry["LayerElementSmoothing"].name.empty())
        return;
    CornerAttribute normals = readLayer({"NORMAL", 3}, layer, "Normals", "NormalsIndex", 0, polygons, document);
    completeNormals(normals, polygons,
                    isStated ? std::vector<quint32>() : smoothingGroupsOf(geometry, polygons, document));
    if (transform != glm::dmat4(1)) {
        transformAll(normals.values, glm::transpose(glm::inverse(glm::dmat3(transform))), 0);
        completeNormals(normals, polygons, {});
    }
    polygons.attributes.push_back(std::move(normals));
}

void addSets(Mesh &mesh, const Record &geometry, Document &document)
{
    size_t colorSets = 0;
    for (const Record &layer : geometry.children) {
        if (layer.name == "LayerElementUV" && mesh.uvSetNames.size() < mostSets && !layer["UV"].fields.empty()) {
            CornerAttribute uvs = readLayer({"TEXCOORD_" + std::to_string(mesh.uvSetNames.size()), 2}, layer, "UV",
                                            "UVIndex", 0, mesh.polygons, document);
            model::flipTextureCoordinates(uvs.values);
            mesh.polygons.attributes.push_back(std::move(uvs));
            mesh.uvSetNames.push_back(layer["Name"].text());
        } else if (layer.name == "LayerElementColor" && colorSets < mostSets && !layer["Colors"].fields.empty()) {
            CornerAttribute colors = readLayer({"COLOR_" + std::to_string(colorSets++), 4}, layer, "Colors",
                                               "ColorIndex", 1, mesh.polygons, document);
            model::linearizeColors(colors.values, 4);
            mesh.polygons.attributes.push_back(std::move(colors));
        }
    }
}

} // namespace

glm::dmat4 geometricTransformOf(const Object &model)
{
    return glm::scale(glm::translate(glm::dmat4(1), model.vector("GeometricTranslation"))
                          * glm::mat4_cast(rotationOf(model.vector("GeometricRotation"))),
                      model.vector("GeometricScaling", glm::dvec3(1)));
}

Mesh readMesh(const Object &geometry, const glm::dmat4 &transform, Document &document)
{
    const Record &record = geometry.record;
    Mesh mesh;
    if (geometry.subtype() == "Line") {
        mesh = {readPolygons(record["Points"], record["PointsIndex"], document), TINYGLTF_MODE_LINE};
    } else {
        mesh = {readPolygons(record["Vertices"], record["PolygonVertexIndex"], document)};
        addNormals(mesh.polygons, record, transform, document);
        addSets(mesh, record, document);
    }
    transformAll(mesh.polygons.points, transform, 1);
    if (!std::ranges::all_of(mesh.polygons.points, [](float value) { return std::isfinite(value); })) {
        document.fail(makeError(Tr::tr("The mesh \"%1\" has damaged faces or positions. Export the model again.")
                                    .arg(QString::fromStdString(geometry.name))));
    }

    const Record &layer = record["LayerElementMaterial"];
    const auto materials = document.array<qint32>(layer["Materials"]);
    if (layer["MappingInformationType"].text() == "ByPolygon")
        mesh.materialOfFace.assign(materials.begin(), materials.end());
    mesh.materialOfFace.resize(mesh.polygons.faceCount(), materials.empty() ? 0 : quint32(materials.front()));
    return document.fault ? Mesh() : std::move(mesh);
}

void transformAll(std::span<float> vectors, const glm::dmat4 &transform, double w)
{
    if (transform == glm::dmat4(1))
        return;
    for (size_t i = 0; i + 2 < vectors.size(); i += 3) {
        const glm::dvec4 moved = transform * glm::dvec4(vectors[i], vectors[i + 1], vectors[i + 2], w);
        for (int axis = 0; axis < 3; ++axis)
            vectors[i + axis] = float(moved[axis]);
    }
}

} // namespace kiln::fbx
