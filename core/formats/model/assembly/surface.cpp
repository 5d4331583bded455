#include "core/formats/model/assembly/surface.h"

#include "core/formats/model/accessors.h"
#include "core/formats/model/texture_slots.h"

namespace kiln::model {
namespace {

using enum Surface::Role;

double inUnitRange(double value)
{
    return value > 0 ? std::min(value, 1.0) : 0;
}

void assign(auto &slot, const tinygltf::TextureInfo &info)
{
    slot.index = info.index;
    slot.texCoord = info.texCoord;
    slot.extensions = info.extensions;
}

void keepInExtras(tinygltf::Material &material, const char *name, const tinygltf::TextureInfo &info)
{
    if (info.index < 0)
        return;
    Value::Object &slot = asObject(kilnExtras(material)[name]) = {{"index", Value(info.index)}};
    if (info.texCoord != 0)
        slot["texCoord"] = Value(info.texCoord);
    if (!info.extensions.empty())
        slot["extensions"] = Value(info.extensions);
}

/// glTF's v runs down.
std::optional<Value> transformOf(const SurfaceMap &map)
{
    if ((map.scale == glm::dvec2(1) && map.offset == glm::dvec2(0) && map.rotation == 0)
        || !std::isfinite(map.scale.x + map.scale.y + map.offset.x + map.offset.y + map.rotation))
        return {};
    Value::Object transform{{"scale", numberList({map.scale.x, map.scale.y})},
                            {"offset", numberList({map.offset.x - std::sin(map.rotation) * map.scale.y,
                                                   1 - std::cos(map.rotation) * map.scale.y - map.offset.y})}};
    if (map.rotation != 0)
        transform["rotation"] = Value(map.rotation);
    return Value(std::move(transform));
}

} // namespace

double roughnessOfShininess(double exponent)
{
    return std::sqrt(std::sqrt(2 / (std::max(0.0, exponent) + 2)));
}

int SurfaceWriter::add(Surface surface)
{
    if (auto &maps = surface.maps; !maps.contains(Normal) && maps.contains(Bump) && m_isNormalMap(maps[Bump].file))
        maps[Normal] = maps.extract(Bump).mapped();

    tinygltf::Material material;
    material.name = surface.name;
    material.doubleSided = surface.isDoubleSided;
    addMaps(material, surface);

    const glm::dvec3 color = surface.maps.contains(Color) ? glm::dvec3(1) : surface.color;
    const glm::dvec3 glow = surface.maps.contains(Glow) ? glm::dvec3(1) : surface.glow;
    // Exporters disagree on which end is clear, and nobody means a wholly invisible material.
    const double opacity = inUnitRange(surface.opacity) > 0 ? inUnitRange(surface.opacity) : 1;
    tinygltf::PbrMetallicRoughness &pbr = material.pbrMetallicRoughness;
    pbr.baseColorFactor = {inUnitRange(color.r), inUnitRange(color.g), inUnitRange(color.b), opacity};
    pbr.roughnessFactor = inUnitRange(surface.roughness);
    pbr.metallicFactor = inUnitRange(surface.metallic);
    material.emissiveFactor = {inUnitRange(glow.r), inUnitRange(glow.g), inUnitRange(glow.b)};
    if (opacity < 1)
        material.alphaMode = "BLEND";
    m_model.materials.push_back(std::move(material));
    return int(m_model.materials.size()) - 1;
}

void SurfaceWriter::addMaps(tinygltf::Material &material, const Surface &surface)
{
    const tinygltf::TextureInfo &color = material.pbrMetallicRoughness.baseColorTexture = slotOf(surface, Color);
    material.emissiveTexture = slotOf(surface, Glow);
    assign(material.normalTexture, slotOf(surface, Normal));
    if (surface.maps.contains(Normal) && std::isfinite(surface.maps.at(Normal).strength))
        material.normalTexture.scale = surface.maps.at(Normal).strength;
    assign(material.occlusionTexture, slotOf(surface, Occlusion));

    // glTF has no slot for the rest, and a game's shader may still want them.
    if (surface.maps.contains(Opacity) && color.index >= 0
        && imageOf(surface.maps.at(Opacity)) == m_model.textures[color.index].source)
        material.alphaMode = "BLEND";
    else
        keepInExtras(material, "opacityTexture", slotOf(surface, Opacity));
    keepInExtras(material, "heightTexture", slotOf(surface, surface.maps.contains(Bump) ? Bump : Displacement));
    keepInExtras(material, "specularTexture", slotOf(surface, Specular));
    keepInExtras(material, "shininessTexture", slotOf(surface, Shininess));
    keepInExtras(material, "roughnessTexture", slotOf(surface, Roughness));
    keepInExtras(material, "metallicTexture", slotOf(surface, Metallic));
}

tinygltf::TextureInfo SurfaceWriter::slotOf(const Surface &surface, Surface::Role role)
{
    tinygltf::TextureInfo info;
    if (!surface.maps.contains(role))
        return info;
    const SurfaceMap &map = surface.maps.at(role);
    const int image = imageOf(map);
    const auto [known, isNew] = m_textures.emplace(std::tuple(image, map.wrapS, map.wrapT), m_model.textures.size());
    if (isNew) {
        tinygltf::Texture &texture = m_model.textures.emplace_back();
        texture.source = image;
        texture.sampler = int(m_model.samplers.size());
        tinygltf::Sampler &sampler = m_model.samplers.emplace_back();
        sampler.wrapS = map.wrapS;
        sampler.wrapT = map.wrapT;
    }
    info.index = known->second;
    info.texCoord = map.uvSet;
    if (const auto transform = transformOf(map)) {
        info.extensions["KHR_texture_transform"] = *transform;
        declareExtension(m_model, "KHR_texture_transform");
    }
    return info;
}

int SurfaceWriter::imageOf(const SurfaceMap &map)
{
    const auto [known, isNew] = m_images.emplace(std::pair(map.file, map.content), m_model.images.size());
    if (!isNew)
        return known->second;
    tinygltf::Image &image = m_model.images.emplace_back();
    if (map.content.isEmpty()) {
        image.uri = map.file.toStdString();
    } else {
        // The folders on the artist's machine are not for players to read.
        image.name = QString(map.file).replace(u'\\', u'/').section(u'/', -1).toStdString();
        image.bufferView = gltf::appendView(m_model, map.content);
    }
    return known->second;
}

void addMissingUvSets(Geometry &geometry, tinygltf::Material &material)
{
    int needed = 0;
    rewriteSlots(material, [&](const Slot &slot) {
        needed = std::max(needed, integerOf(Value(slot.options), "texCoord", 0) + 1);
        return slot.texture;
    });
    for (int set = 0; set < needed; ++set) {
        const std::string name = "TEXCOORD_" + std::to_string(set);
        if (geometry.find(name))
            continue;
        const std::vector<float> uvs =
            set > 0 ? geometry.find("TEXCOORD_0")->floats() : std::vector<float>(geometry.vertexCount * 2);
        geometry.streams.push_back(Stream::ofFloats(name, uvs, TINYGLTF_TYPE_VEC2));
    }
}

} // namespace kiln::model
