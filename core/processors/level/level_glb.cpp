#include "core/processors/level/level_glb.h"

#include "core/processors/gltf/accessors.h"
#include "core/processors/gltf/glb_writer.h"

#include <QHash>

namespace kiln::worlds {
namespace {

tinygltf::Material toMaterial(const TextureLink &link)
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
    const auto hash = [](const Floats &floats) { return qHashBits(floats.data(), sizeof floats); };
    std::unordered_map<Floats, quint32, decltype(hash)> numbers(surface.vertices.size());

    Attributes attributes;
    for (const quint32 index : surface.indices) {
        const auto &[position, normal, uv] = surface.vertices[index];
        const std::array doubles{position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y};
        Floats floats;
        // Adding zero makes -0 into 0, whose bits are the same for the hash.
        std::ranges::transform(doubles, floats.begin(), [](double value) { return float(value) + 0.0F; });
        const auto [entry, isNew] = numbers.try_emplace(floats, quint32(numbers.size()));
        attributes.indices.push_back(entry->second);
        if (isNew) {
            attributes.positions.insert(attributes.positions.end(), floats.begin(), floats.begin() + 3);
            attributes.normals.insert(attributes.normals.end(), floats.begin() + 3, floats.begin() + 6);
            attributes.uvs.insert(attributes.uvs.end(), floats.begin() + 6, floats.end());
        }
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

Result<QByteArray> writeLevelGlb(const std::vector<Mesh> &meshes, const std::function<TextureLink(int)> &link)
{
    tinygltf::Model model;
    std::unordered_map<int, int> materialOfTexture;
    for (const Mesh &mesh : meshes) {
        tinygltf::Mesh written;
        written.name = mesh.name.toStdString();
        for (const Surface &surface : mesh.surfaces) {
            const auto [entry, isNew] = materialOfTexture.try_emplace(surface.texture, int(model.materials.size()));
            if (isNew)
                model.materials.push_back(toMaterial(link(surface.texture)));
            written.primitives.push_back(toPrimitive(model, surface, entry->second));
        }
        addNode(model, mesh, int(model.meshes.size()));
        model.meshes.push_back(std::move(written));
    }
    return gltf::writeGlb(std::move(model));
}

} // namespace kiln::worlds
