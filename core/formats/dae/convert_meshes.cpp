#include "core/formats/dae/conversion.h"
#include "core/formats/model/assembly/skin_builder.h"
#include "core/formats/model/assembly/surface.h"
#include "core/formats/model/geometry/optimize.h"

#include <glm/gtc/type_ptr.hpp>
#include <numeric>

namespace kiln::dae {
namespace {

using Meshes = std::vector<const aiMesh *>;

/// A stream of what `valueAt` gives for each vertex, as an array of floats.
Stream makeStream(std::string name, const aiMesh &mesh, auto valueAt)
{
    constexpr size_t width = std::tuple_size_v<decltype(valueAt(0U))>;
    constexpr std::array types{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4};
    std::vector<float> values(mesh.mNumVertices * width);
    for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
        std::ranges::transform(valueAt(vertex), &values[vertex * width],
                               [](float value) { return std::isfinite(value) ? value : 0; });
    }
    return Stream::ofFloats(std::move(name), values, types[width - 1]);
}

std::array<float, 3> toArray(aiVector3D vector)
{
    return {vector.x, vector.y, vector.z};
}

aiVector3D unitNormal(aiVector3D normal)
{
    const float length = normal.Length();
    return length > 1e-12F && std::isfinite(length) ? normal / length : aiVector3D(0, 1, 0);
}

std::vector<Stream> attributesOf(const aiMesh &mesh)
{
    std::vector<Stream> streams{makeStream("POSITION", mesh, [&](unsigned i) { return toArray(mesh.mVertices[i]); })};
    if (mesh.HasNormals())
        streams.push_back(
            makeStream("NORMAL", mesh, [&](unsigned i) { return toArray(unitNormal(mesh.mNormals[i])); }));
    for (unsigned set = 0; mesh.HasTextureCoords(set); ++set) {
        const aiVector3D *uvs = mesh.mTextureCoords[set];
        // glTF's v runs down.
        streams.push_back(makeStream("TEXCOORD_" + std::to_string(set), mesh,
                                     [&](unsigned i) { return std::array{uvs[i].x, 1 - uvs[i].y}; }));
    }
    for (unsigned set = 0; mesh.HasVertexColors(set); ++set) {
        streams.push_back(makeStream("COLOR_" + std::to_string(set), mesh, [&](unsigned i) {
            const aiColor4D color = mesh.mColors[set][i];
            const auto channel = [](float value) { return std::clamp(value, 0.F, 1.F); };
            return std::array{channel(color.r), channel(color.g), channel(color.b), channel(color.a)};
        }));
    }
    return streams;
}

void addWeights(Geometry &geometry, SkinBuilder &skin, const aiMesh &mesh, const Conversion &conversion)
{
    skin.startMesh(mesh.mNumVertices);
    for (const aiBone *bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const int node = conversion.findNode(toUtf8(bone->mName));
        if (node < 0)
            continue;
        const quint16 joint = skin.jointOf(node, glm::transpose(glm::make_mat4(bone->mOffsetMatrix[0])));
        for (const aiVertexWeight &weight : std::span(bone->mWeights, bone->mNumWeights))
            skin.addWeight(weight.mVertexId, joint, weight.mWeight);
    }
    std::vector<quint32> points(mesh.mNumVertices);
    std::iota(points.begin(), points.end(), 0);
    skin.addStreams(geometry, points);
}

Result<std::vector<quint32>> indicesOf(const aiMesh &mesh)
{
    std::vector<quint32> indices;
    for (const aiFace &face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == mesh.mFaces[0].mNumIndices)
            indices.insert(indices.end(), face.mIndices, face.mIndices + face.mNumIndices);
    }
    const auto isFinite = [](aiVector3D position) { return std::isfinite(position.x + position.y + position.z); };
    if (!std::ranges::all_of(std::span(mesh.mVertices, mesh.mNumVertices), isFinite) || indices.empty()
        || mesh.mFaces[0].mNumIndices > 3 || std::ranges::max(indices) >= mesh.mNumVertices)
        return makeError(Tr::tr("The mesh \"%1\" has damaged faces or positions. Export the model again.")
                             .arg(QString::fromStdString(toUtf8(mesh.mName))));
    return indices;
}

/// Assimp has a mesh for each material, where glTF has a primitive.
Result<tinygltf::Mesh> convertMesh(Conversion &conversion, const Meshes &sources, SkinBuilder *skin)
{
    constexpr std::array modes{TINYGLTF_MODE_POINTS, TINYGLTF_MODE_LINE, TINYGLTF_MODE_TRIANGLES};
    tinygltf::Mesh mesh;
    mesh.name = toUtf8(sources.front()->mName);

    for (const aiMesh *source : sources) {
        auto indices = indicesOf(*source);
        KILN_TRY(indices);
        tinygltf::Primitive &primitive = mesh.primitives.emplace_back();
        primitive.mode = modes[source->mFaces[0].mNumIndices - 1];
        primitive.material = conversion.materials.at(source->mMaterialIndex);

        Geometry geometry{attributesOf(*source), std::move(*indices), source->mNumVertices};
        addMissingUvSets(geometry, conversion.model.materials[primitive.material]);
        if (skin)
            addWeights(geometry, *skin, *source, conversion);
        // Assimp gives each corner of each face a vertex.
        weldVertices(geometry);
        orderVertices(geometry);
        storeGeometry(conversion.model, primitive, geometry);
    }
    return mesh;
}

Meshes meshesOf(const aiScene &scene, const aiNode &node)
{
    Meshes meshes;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        if (index < scene.mNumMeshes && scene.mMeshes[index]->HasFaces() && scene.mMeshes[index]->HasPositions())
            meshes.push_back(scene.mMeshes[index]);
    }
    return meshes;
}

} // namespace

Result<void> convertMeshes(Conversion &conversion)
{
    tinygltf::Model &model = conversion.model;
    std::map<Meshes, int> instanced;
    for (int index = 0; index < int(conversion.nodes.size()); ++index) {
        const Meshes sources = meshesOf(conversion.scene, *conversion.nodes[index]);
        if (sources.empty())
            continue;
        const bool isSkinned = std::ranges::any_of(sources, &aiMesh::HasBones);
        if (isSkinned || !instanced.contains(sources)) {
            SkinBuilder skin(index);
            auto mesh = convertMesh(conversion, sources, isSkinned ? &skin : nullptr);
            KILN_TRY(mesh);
            instanced[sources] = int(model.meshes.size());
            model.meshes.push_back(std::move(*mesh));
            model.nodes[index].skin = isSkinned ? skin.store(model) : -1;
        }
        model.nodes[index].mesh = instanced[sources];
    }
    return {};
}

} // namespace kiln::dae
