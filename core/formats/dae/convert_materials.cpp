#include "core/formats/dae/conversion.h"
#include "core/formats/model/assembly/surface.h"

namespace kiln::dae {
namespace {

template <typename T>
T property(const aiMaterial &material, const char *key, unsigned type, unsigned index, T absent)
{
    material.Get(key, type, index, absent);
    return absent;
}

int wrapOf(int mode)
{
    return mode == aiTextureMapMode_Clamp    ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE
           : mode == aiTextureMapMode_Mirror ? TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT
                                             : TINYGLTF_TEXTURE_WRAP_REPEAT;
}

SurfaceMap mapOf(const aiScene &scene, const aiMaterial &material, aiTextureType kind)
{
    const aiString path = property(material, AI_MATKEY_TEXTURE(kind, 0), aiString());
    const aiUVTransform transform = property(material, AI_MATKEY_UVTRANSFORM(kind, 0), aiUVTransform());
    const aiTexture *inner = scene.GetEmbeddedTexture(path.C_Str());
    return {.file = QString::fromStdString(toUtf8(path)),
            .content = inner ? QByteArray(reinterpret_cast<const char *>(inner->pcData), inner->mWidth) : QByteArray(),
            .wrapS = wrapOf(property(material, AI_MATKEY_MAPPINGMODE_U(kind, 0), 0)),
            .wrapT = wrapOf(property(material, AI_MATKEY_MAPPINGMODE_V(kind, 0), 0)),
            .uvSet =
                std::clamp(property(material, AI_MATKEY_UVWSRC(kind, 0), 0), 0, AI_MAX_NUMBER_OF_TEXTURECOORDS - 1),
            .scale = {transform.mScaling.x, transform.mScaling.y},
            .offset = {transform.mTranslation.x, transform.mTranslation.y}};
}

Surface surfaceOf(const aiScene &scene, const aiMaterial &material)
{
    using enum Surface::Role;
    const aiColor3D color = property(material, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(1));
    const aiColor3D glow = property(material, AI_MATKEY_COLOR_EMISSIVE, aiColor3D());
    Surface surface{.name = toUtf8(material.GetName()),
                    .color = {color.r, color.g, color.b},
                    .glow = {glow.r, glow.g, glow.b},
                    .opacity = property(material, AI_MATKEY_OPACITY, 1.F),
                    .roughness = roughnessOfShininess(property(material, AI_MATKEY_SHININESS, 0.F)),
                    .isDoubleSided = property(material, AI_MATKEY_TWOSIDED, 0) != 0};
    for (const auto &[kind, role] :
         {std::pair(aiTextureType_DIFFUSE, Color), std::pair(aiTextureType_EMISSIVE, Glow),
          std::pair(aiTextureType_NORMALS, Normal), std::pair(aiTextureType_HEIGHT, Bump),
          std::pair(aiTextureType_LIGHTMAP, Occlusion), std::pair(aiTextureType_OPACITY, Opacity),
          std::pair(aiTextureType_SPECULAR, Specular)}) {
        if (SurfaceMap map = mapOf(scene, material, kind); !map.file.isEmpty())
            surface.maps[role] = std::move(map);
    }
    return surface;
}

} // namespace

void convertMaterials(Conversion &conversion, const IsNormalMap &isNormalMap)
{
    const aiScene &scene = conversion.scene;
    std::set<unsigned> used;
    for (const aiMesh *mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        used.insert(mesh->mMaterialIndex);

    SurfaceWriter writer(conversion.model, isNormalMap);
    for (unsigned i = 0; i < scene.mNumMaterials; ++i)
        conversion.materials.push_back(used.contains(i) ? writer.add(surfaceOf(scene, *scene.mMaterials[i])) : -1);
}

} // namespace kiln::dae
