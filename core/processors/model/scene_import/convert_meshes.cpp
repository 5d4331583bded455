#include "core/formats/model/geometry/optimize.h"
#include "core/formats/model/texture_slots.h"
#include "core/processors/model/scene_import/skin_builder.h"

namespace kiln::model {
namespace {

using Meshes = std::vector<const aiMesh *>;

/// A stream of what `valueAt` gives for each vertex, as an array of floats.
Stream makeStream(std::string name, const aiMesh &mesh, auto valueAt, int target = -1)
{
    constexpr size_t width = std::tuple_size_v<decltype(valueAt(0U))>;
    constexpr std::array types{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4};
    std::vector<float> values(mesh.mNumVertices * width);
    for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
        std::ranges::transform(valueAt(vertex), &values[vertex * width],
                               [](float value) { return std::isfinite(value) ? value : 0; });
    }
    return Stream::ofFloats(std::move(name), values, types[width - 1], target);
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

/// glTF forbids a material to sample coordinates that its mesh lacks.
unsigned uvSetsNeeded(const aiMesh &mesh, tinygltf::Material &material)
{
    unsigned count = mesh.GetNumUVChannels();
    rewriteSlots(material, [&](const Slot &slot) {
        count = std::max(count, unsigned(integerOf(Value(slot.options), "texCoord", 0)) + 1);
        return slot.texture;
    });
    return count;
}

std::vector<Stream> attributesOf(const aiMesh &mesh, unsigned uvSets)
{
    std::vector<Stream> streams{makeStream("POSITION", mesh, [&](unsigned i) { return toArray(mesh.mVertices[i]); })};
    if (mesh.HasNormals())
        streams.push_back(
            makeStream("NORMAL", mesh, [&](unsigned i) { return toArray(unitNormal(mesh.mNormals[i])); }));
    for (unsigned set = 0; set < uvSets; ++set) {
        const aiVector3D *uvs = mesh.mTextureCoords[mesh.HasTextureCoords(set) ? set : 0];
        // glTF's v runs down.
        streams.push_back(makeStream("TEXCOORD_" + std::to_string(set), mesh, [&](unsigned i) {
            return uvs ? std::array{uvs[i].x, 1 - uvs[i].y} : std::array{0.F, 0.F};
        }));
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

/// Assimp has whole shapes, and glTF their differences. All primitives of a mesh need `count` of them.
void addMorphTargets(std::vector<Stream> &streams, const aiMesh &mesh, unsigned count)
{
    for (unsigned target = 0; target < count; ++target) {
        const aiAnimMesh *shape = target < mesh.mNumAnimMeshes ? mesh.mAnimMeshes[target] : nullptr;
        const bool fits = shape && shape->mNumVertices == mesh.mNumVertices;
        const aiVector3D *positions = fits && shape->HasPositions() ? shape->mVertices : mesh.mVertices;
        streams.push_back(makeStream(
            "POSITION", mesh, [&](unsigned i) { return toArray(positions[i] - mesh.mVertices[i]); }, int(target)));
        if (fits && shape->HasNormals() && mesh.HasNormals()) {
            const auto turn = [&](unsigned i) {
                return toArray(unitNormal(shape->mNormals[i]) - unitNormal(mesh.mNormals[i]));
            };
            streams.push_back(makeStream("NORMAL", mesh, turn, int(target)));
        }
    }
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

void describeMorphTargets(tinygltf::Mesh &mesh, const aiMesh &source)
{
    Value::Array names;
    for (const aiAnimMesh *shape : std::span(source.mAnimMeshes, source.mNumAnimMeshes))
        names.emplace_back(toUtf8(shape->mName));
    if (!names.empty())
        asObject(mesh.extras)["targetNames"] = Value(std::move(names));
}

/// Assimp has a mesh for each material, where glTF has a primitive.
Result<tinygltf::Mesh> convertMesh(Conversion &conversion, const Meshes &sources, SkinBuilder *skin)
{
    constexpr std::array modes{TINYGLTF_MODE_POINTS, TINYGLTF_MODE_LINE, TINYGLTF_MODE_TRIANGLES};
    const aiMesh &mostMorphed = *std::ranges::max(sources, {}, &aiMesh::mNumAnimMeshes);
    tinygltf::Mesh mesh;
    mesh.name = toUtf8(sources.front()->mName);
    describeMorphTargets(mesh, mostMorphed);

    for (const aiMesh *source : sources) {
        auto indices = indicesOf(*source);
        KILN_TRY(indices);
        tinygltf::Primitive &primitive = mesh.primitives.emplace_back();
        primitive.mode = modes[source->mFaces[0].mNumIndices - 1];
        primitive.material = conversion.materials.at(source->mMaterialIndex);

        Geometry geometry{attributesOf(*source, uvSetsNeeded(*source, conversion.model.materials[primitive.material])),
                          std::move(*indices), source->mNumVertices};
        if (skin)
            std::ranges::move(skin->streamsOf(*source), std::back_inserter(geometry.streams));
        addMorphTargets(geometry.streams, *source, mostMorphed.mNumAnimMeshes);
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
            SkinBuilder skin(conversion, index);
            auto mesh = convertMesh(conversion, sources, isSkinned ? &skin : nullptr);
            KILN_TRY(mesh);
            instanced[sources] = int(model.meshes.size());
            model.meshes.push_back(std::move(*mesh));
            model.nodes[index].skin = isSkinned ? skin.store() : -1;
        }
        model.nodes[index].mesh = instanced[sources];
    }
    return {};
}

} // namespace kiln::model
