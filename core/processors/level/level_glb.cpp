#include "core/processors/level/level_glb.h"

#include "core/formats/model/accessors.h"
#include "core/formats/model/compactor.h"
#include "core/formats/model/glb_writer.h"
#include "core/processors/model/materials/textures.h"

#include <meshoptimizer.h>

namespace kiln::worlds {
namespace {

tinygltf::Material toMaterial(tinygltf::Model &model, const TextureLink &link)
{
    using Value = tinygltf::Value;
    tinygltf::Material material;
    material.name = link.name.toStdString();
    material.pbrMetallicRoughness.metallicFactor = 0;
    if (link.name.startsWith(u'{'))
        material.alphaMode = "MASK";
    if (!link.reference.isEmpty()) {
        const Value bySlot(Value::Object{{"baseColor", Value(link.reference.toStdString())}});
        material.extras =
            Value(Value::Object{{"kiln", Value(Value::Object{{link.isPart ? "parts" : "textures", bySlot}})}});
    }
    if (!link.uri.isEmpty() || !link.png.isEmpty()) {
        material.pbrMetallicRoughness.baseColorTexture.index = int(model.textures.size());
        model.textures.emplace_back().source = int(model.images.size());
        tinygltf::Image &image = model.images.emplace_back();
        image.uri = link.uri.toStdString();
        image.bufferView = link.png.isEmpty() ? -1 : gltf::appendView(model, link.png);
    }
    return material;
}

/// A surface's vertices as floats, with equal ones shared.
struct Attributes
{
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    std::vector<quint32> indices;
};

Attributes toAttributes(const Surface &surface)
{
    using Floats = std::array<float, 8>;
    std::vector<Floats> vertices;
    vertices.reserve(surface.vertices.size());
    for (const auto &[position, normal, uv] : surface.vertices) {
        const std::array doubles{position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y};
        // Vertices are compared by their bits, and adding zero makes -0 into 0.
        std::ranges::transform(doubles, vertices.emplace_back().begin(),
                               [](double each) { return float(each) + 0.0F; });
    }

    Attributes attributes{.indices = surface.indices};
    std::vector<quint32> &indices = attributes.indices;
    std::vector<quint32> remap(vertices.size());
    const size_t count = meshopt_generateVertexRemap(remap.data(), indices.data(), indices.size(), vertices.data(),
                                                     vertices.size(), sizeof(Floats));
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    meshopt_remapVertexBuffer(vertices.data(), vertices.data(), vertices.size(), sizeof(Floats), remap.data());
    for (const Floats &vertex : std::span(vertices).first(count)) {
        attributes.positions.insert(attributes.positions.end(), vertex.begin(), vertex.begin() + 3);
        attributes.normals.insert(attributes.normals.end(), vertex.begin() + 3, vertex.begin() + 6);
        attributes.uvs.insert(attributes.uvs.end(), vertex.begin() + 6, vertex.end());
    }
    return attributes;
}

tinygltf::Primitive toPrimitive(tinygltf::Model &model, const Surface &surface, int material)
{
    const Attributes attributes = toAttributes(surface);
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = material;
    primitive.attributes["POSITION"] = gltf::appendPositions(model, attributes.positions);
    primitive.attributes["NORMAL"] = gltf::appendAttribute(model, attributes.normals, TINYGLTF_TYPE_VEC3);
    primitive.attributes["TEXCOORD_0"] = gltf::appendAttribute(model, attributes.uvs, TINYGLTF_TYPE_VEC2);
    primitive.indices = gltf::appendIndices(model, attributes.indices);
    return primitive;
}

void addNode(tinygltf::Model &model, const Mesh &mesh, int index)
{
    if (model.scenes.empty()) {
        model.scenes.emplace_back();
        model.defaultScene = 0;
    }
    model.scenes.front().nodes.push_back(int(model.nodes.size()));
    tinygltf::Node &node = model.nodes.emplace_back();
    node.name = mesh.name.toStdString();
    node.mesh = index;
    if (mesh.locationInWorld != Vec3(0))
        node.translation = {mesh.locationInWorld.x, mesh.locationInWorld.y, mesh.locationInWorld.z};
}

} // namespace

Result<QByteArray> writeLevelGlb(const std::vector<Mesh> &meshes, const std::function<TextureLink(int)> &link,
                                 ProcessContext &context)
{
    tinygltf::Model model;
    std::unordered_map<int, int> materialOfTexture;
    for (const Mesh &mesh : meshes) {
        tinygltf::Mesh written;
        written.name = mesh.name.toStdString();
        for (const Surface &surface : mesh.surfaces) {
            const auto [entry, isNew] = materialOfTexture.try_emplace(surface.texture, int(model.materials.size()));
            if (isNew)
                model.materials.push_back(toMaterial(model, link(surface.texture)));
            written.primitives.push_back(toPrimitive(model, surface, entry->second));
        }
        addNode(model, mesh, int(model.meshes.size()));
        model.meshes.push_back(std::move(written));
    }
    if (!model.images.empty()) {
        model::Compactor compactor(model);
        KILN_TRY(model::embedTextures(model, context));
        compactor.compact();
    }
    return gltf::writeGlb(std::move(model));
}

} // namespace kiln::worlds
