#include "core/formats/fbx/materials.h"

#include <glm/trigonometric.hpp>

namespace kiln::fbx {
namespace {

using model::Surface;
using model::SurfaceMap;
using enum Surface::Role;

/// A tool's own material adds its properties, such as "Maya|baseColor", to those of a classic one.
std::optional<Surface::Role> roleOf(std::string_view property, const Object &material, const Scene &scene)
{
    using Roles = std::map<std::string_view, Surface::Role>;
    // clang-format off
    static const Roles usual{
        // Lambert and Phong
        {"DiffuseColor", Color}, {"EmissiveColor", Glow}, {"NormalMap", Normal}, {"Bump", Bump},
        {"DisplacementColor", Displacement}, {"TransparentColor", Opacity}, {"TransparencyFactor", Opacity},
        {"SpecularColor", Specular}, {"SpecularFactor", Specular}, {"ShininessExponent", Shininess},
        {"Shininess", Shininess},
        // Maya's Standard Surface, Arnold and OpenPBR
        {"baseColor", Color}, {"emissionColor", Glow}, {"normalCamera", Bump}, {"opacity", Opacity},
        {"specularColor", Specular}, {"specularRoughness", Roughness}, {"metalness", Metallic},
        {"baseMetalness", Metallic},
        // Maya's Stingray PBS
        {"TEX_color_map", Color}, {"TEX_emissive_map", Glow}, {"TEX_normal_map", Normal}, {"TEX_ao_map", Occlusion},
        {"TEX_roughness_map", Roughness}, {"TEX_metallic_map", Metallic},
        // 3ds Max's Physical and PBR materials
        {"base_color_map", Color}, {"emit_color_map", Glow}, {"norm_map", Normal}, {"bump_map", Bump},
        {"displacement_map", Displacement}, {"ao_map", Occlusion}, {"cutout_map", Opacity}, {"opacity_map", Opacity},
        {"specular_map", Specular}, {"glossiness_map", Shininess}, {"roughness_map", Roughness},
        {"metalness_map", Metallic}};
    // clang-format on
    static const Roles blenders{
        {"ShininessExponent", Roughness}, {"Shininess", Roughness}, {"ReflectionFactor", Metallic}};
    property.remove_prefix(property.rfind('|') + 1);
    if (property.starts_with("TEX_") && material.number("Maya|use_" + std::string(property.substr(4)), 1) == 0)
        return {};
    if (scene.isBlenders && blenders.contains(property))
        return blenders.at(property);
    return usual.contains(property) ? std::optional(usual.at(property)) : std::nullopt;
}

/// A layered texture, or 3ds Max's Normal Bump, has the one with the image among its sources.
const Object *textureWithin(const Object &object)
{
    const auto hasImage = [](const Object &each) { return each.kind() == "Texture" && !Images::fileOf(each).empty(); };
    if (hasImage(object))
        return &object;
    const auto found = std::ranges::find_if(object.sources, [&](const Link &link) { return hasImage(*link.object); });
    return found == object.sources.end() ? nullptr : found->object;
}

SurfaceMap mapOf(const Object &texture, std::span<const std::string_view> uvSetNames, const Images &images,
                 const Scene &scene)
{
    const auto wrap = [&](const char *name) {
        return texture.integer(name) == 1 ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE : TINYGLTF_TEXTURE_WRAP_REPEAT;
    };
    const auto uvSet = std::ranges::find(uvSetNames, texture.text("UVSet"));
    const Record *content = images.contentOf(texture);
    return {.file = QString::fromStdString(scene.document.toUtf8(Images::fileOf(texture))),
            .content = content ? scene.document.content(*content) : QByteArray(),
            .wrapS = wrap("WrapModeU"),
            .wrapT = wrap("WrapModeV"),
            .uvSet = uvSet == uvSetNames.end() ? 0 : int(uvSet - uvSetNames.begin()),
            .scale = texture.vector("Scaling", glm::dvec3(1)),
            .rotation = scene.isBlenders ? texture.vector("Rotation").z : glm::radians(texture.vector("Rotation").z),
            .offset = texture.vector("Translation")};
}

double meanOf(glm::dvec3 color)
{
    return (color.r + color.g + color.b) / 3;
}

Surface classicSurface(const Object &material, const Scene &scene)
{
    Surface surface{.name = material.name,
                    .color = material.vector("DiffuseColor", glm::dvec3(0.8)) * material.number("DiffuseFactor", 1),
                    .glow = material.vector("EmissiveColor") * material.number("EmissiveFactor", 1)};
    const double shininess =
        material.number(material.states("ShininessExponent") ? "ShininessExponent" : "Shininess", 20);
    const double transparency = material.number("TransparencyFactor");
    if (scene.isBlenders) {
        surface.opacity = 1 - transparency;
        surface.roughness = 1 - std::sqrt(shininess) / 10;
        surface.metallic = material.number("ReflectionFactor");
        return surface;
    }
    surface.opacity = material.states("Opacity") ? material.number("Opacity")
                                                 : 1 - transparency * meanOf(material.vector("TransparentColor"));
    if (QByteArrayView(material.record["ShadingModel"].text()).compare("lambert", Qt::CaseInsensitive) != 0)
        surface.roughness = model::roughnessOfShininess(shininess);
    return surface;
}

void applyPhysicalProperties(Surface &surface, const Object &material)
{
    // The first of these that the material has.
    const auto value = [&](std::initializer_list<const char *> names, glm::dvec3 absent) {
        for (const char *name : names) {
            for (const std::string group : {"Maya|", "3dsMax|Parameters|", "3dsMax|main|"}) {
                if (material.states(group + name))
                    return material.vector(group + name);
            }
        }
        return absent;
    };
    const glm::dvec3 zero(0);
    const glm::dvec3 one(1);
    const glm::dvec3 color = value({"baseColor", "base_color", "basecolor"}, -one);
    if (color == -one)
        return;
    surface.color = color * value({"base", "baseWeight", "base_weight"}, one);
    surface.glow = value({"emissionColor", "emissive", "emit_color"}, zero)
                   * value({"emission", "emissionLuminance", "emissive_intensity"}, one);
    surface.metallic = value({"metalness", "baseMetalness", "metallic"}, zero).x;
    const bool isGloss = value({"roughness_inv"}, zero).x != 0 || value({"useGlossiness"}, zero).x == 1;
    const double roughness = value({"specularRoughness", "roughness", "glossiness"}, one / 2.0).x;
    surface.roughness = isGloss ? 1 - roughness : roughness;
    // Wholly clear glass still shows its reflections, which plain blending cannot.
    constexpr double clearest = 0.9;
    surface.opacity = meanOf(value({"opacity", "geometryOpacity"}, one))
                      * (1 - std::min(value({"transmission", "transmissionWeight", "transparency"}, zero).x, clearest));
}

} // namespace

Images::Images(const Scene &scene)
{
    for (const Object &video : scene.objects) {
        const Record &content = video.record["Content"];
        if (video.kind() == "Video" && !content.text().empty())
            m_contents.emplace(fileOf(video), &content);
    }
}

std::string_view Images::fileOf(const Object &textureOrVideo)
{
    const auto named = [](const Object &object) {
        for (const char *key : {"RelativeFilename", "FileName", "Filename"}) {
            if (!object.record[key].text().empty())
                return object.record[key].text();
        }
        return std::string_view();
    };
    const auto videos = textureOrVideo.sourcesOf("Video");
    return named(textureOrVideo).empty() && !videos.empty() ? named(*videos.front()) : named(textureOrVideo);
}

const Record *Images::contentOf(const Object &texture) const
{
    const auto videos = texture.sourcesOf("Video");
    const Object &holder = videos.empty() ? texture : *videos.front();
    if (!holder.record["Content"].text().empty())
        return &holder.record["Content"];
    const auto found = m_contents.find(fileOf(holder));
    return found == m_contents.end() ? nullptr : found->second;
}

Surface readSurface(const Object &material, std::span<const std::string_view> uvSetNames, const Images &images,
                    const Scene &scene)
{
    Surface surface = classicSurface(material, scene);
    applyPhysicalProperties(surface, material);
    for (const auto &[source, property] : material.sources) {
        const auto role = roleOf(property, material, scene);
        const Object *texture = role && !surface.maps.contains(*role) ? textureWithin(*source) : nullptr;
        if (texture)
            surface.maps[*role] = mapOf(*texture, uvSetNames, images, scene);
    }
    if (const double strength = material.number("BumpFactor", 1); surface.maps.contains(Normal) && strength > 0)
        surface.maps[Normal].strength = strength;
    return surface;
}

} // namespace kiln::fbx
