#pragma once

#include "core/formats/model/assembly/imported.h"
#include "core/formats/model/geometry/geometry.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace kiln::model {

/// A material's use of an image.
struct SurfaceMap
{
    QString file;
    QByteArray content; ///< If the model holds the image.
    int wrapS = TINYGLTF_TEXTURE_WRAP_REPEAT;
    int wrapT = TINYGLTF_TEXTURE_WRAP_REPEAT;
    int uvSet = 0;
    /// Applied in this order, to coordinates whose v runs up. The rotation is in radians.
    glm::dvec2 scale{1};
    double rotation = 0;
    glm::dvec2 offset{0};
    double strength = 1; ///< Of a normal map.
};

/// A material as FBX, MTL and DAE describe one. In these a map replaces its colour, where glTF multiplies them.
struct Surface
{
    enum class Role {
        Color,
        Glow,
        Normal,
        Bump,
        Displacement,
        Occlusion,
        Opacity,
        Specular,
        Shininess,
        Roughness,
        Metallic
    };

    std::string name = "DefaultMaterial";
    glm::dvec3 color{0.6};
    glm::dvec3 glow{0};
    double opacity = 1;
    double roughness = 1;
    double metallic = 0;
    bool isDoubleSided = false;
    std::map<Role, SurfaceMap> maps;
};

/// The roughness whose highlight is as wide as that of a Blinn-Phong exponent.
[[nodiscard]] double roughnessOfShininess(double exponent);

/// Adds materials to a model, which share their images.
class SurfaceWriter
{
public:
    SurfaceWriter(tinygltf::Model &model, IsNormalMap isNormalMap)
        : m_model(model), m_isNormalMap(std::move(isNormalMap))
    {}

    int add(Surface surface);

private:
    void addMaps(tinygltf::Material &material, const Surface &surface);
    tinygltf::TextureInfo slotOf(const Surface &surface, Surface::Role role);
    int imageOf(const SurfaceMap &map);

    tinygltf::Model &m_model;
    IsNormalMap m_isNormalMap;
    std::map<std::pair<QString, QByteArray>, int> m_images;
    std::map<std::tuple<int, int, int>, int> m_textures;
};

/// glTF forbids a material to sample coordinates that its mesh lacks.
void addMissingUvSets(Geometry &geometry, tinygltf::Material &material);

} // namespace kiln::model
