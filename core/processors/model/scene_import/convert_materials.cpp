#include "core/formats/image/containers/png_writer.h"
#include "core/formats/model/accessors.h"
#include "core/formats/model/texture_slots.h"
#include "core/processors/model/scene_import/conversion.h"
#include "core/processors/texture/usage_guess.h"

namespace kiln::model {
namespace {

double inUnitRange(float value)
{
    return value > 0 ? std::min(value, 1.F) : 0;
}

int wrapOf(aiTextureMapMode mode)
{
    return mode == aiTextureMapMode_Clamp    ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE
           : mode == aiTextureMapMode_Mirror ? TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT
                                             : TINYGLTF_TEXTURE_WRAP_REPEAT;
}

QByteArray fileOf(const aiTexture &texture)
{
    const auto *data = reinterpret_cast<const uchar *>(texture.pcData);
    if (texture.mHeight == 0)
        return {reinterpret_cast<const char *>(data), texture.mWidth};
    return encodePng(QImage(data, int(texture.mWidth), int(texture.mHeight), QImage::Format_ARGB32));
}

class MaterialConverter
{
public:
    explicit MaterialConverter(Conversion &conversion) : m_scene(conversion.scene), m_model(conversion.model) {}

    tinygltf::Material convert(const aiMaterial &source)
    {
        m_source = &source;
        tinygltf::Material material;
        material.name = toUtf8(source.GetName());
        material.doubleSided = property(AI_MATKEY_TWOSIDED, 0) != 0;
        convertTextures(material);
        convertFactors(material);
        return material;
    }

private:
    template <typename T>
    T property(const char *key, unsigned type, unsigned index, T absent) const
    {
        m_source->Get(key, type, index, absent);
        return absent;
    }

    void convertTextures(tinygltf::Material &material)
    {
        // Blender writes normal maps where others write bump maps.
        const tinygltf::TextureInfo bump = texture({aiTextureType_HEIGHT});
        const QString bumpPath = QString::fromStdString(toUtf8(property(AI_MATKEY_TEXTURE_HEIGHT(0), aiString())));
        const bool bumpIsNormal =
            usageOfName(bumpPath, true) == ImageUsage::Normal || bumpPath.contains("normal", Qt::CaseInsensitive);
        const tinygltf::TextureInfo normal = texture({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});

        material.pbrMetallicRoughness.baseColorTexture = texture({aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        material.emissiveTexture = texture({aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE});
        assign(material.normalTexture, normal.index < 0 && bumpIsNormal ? bump : normal);
        assign(material.occlusionTexture, texture({aiTextureType_AMBIENT_OCCLUSION, aiTextureType_LIGHTMAP}));

        // glTF has no slot for these, and a game's shader may still want them.
        const tinygltf::TextureInfo opacity = texture({aiTextureType_OPACITY});
        if (opacity.index >= 0 && opacity.index == material.pbrMetallicRoughness.baseColorTexture.index)
            material.alphaMode = "BLEND";
        else
            keepInExtras(material, "opacityTexture", opacity);
        keepInExtras(material, "heightTexture", bumpIsNormal ? texture({aiTextureType_DISPLACEMENT}) : bump);
        keepInExtras(material, "specularTexture", texture({aiTextureType_SPECULAR}));
        keepInExtras(material, "shininessTexture", texture({aiTextureType_SHININESS}));
        keepInExtras(material, "roughnessTexture", texture({aiTextureType_DIFFUSE_ROUGHNESS}));
        keepInExtras(material, "metallicTexture", texture({aiTextureType_METALNESS}));
    }

    /// In these formats a texture replaces its colour, where glTF multiplies them.
    void convertFactors(tinygltf::Material &material) const
    {
        tinygltf::PbrMetallicRoughness &pbr = material.pbrMetallicRoughness;
        const aiColor3D white(1);
        const aiColor3D color = pbr.baseColorTexture.index >= 0
                                    ? white
                                    : property(AI_MATKEY_BASE_COLOR, property(AI_MATKEY_COLOR_DIFFUSE, white));
        const aiColor3D glow =
            material.emissiveTexture.index >= 0 ? white : property(AI_MATKEY_COLOR_EMISSIVE, aiColor3D());
        // Exporters disagree on which end is clear, and nobody means a wholly invisible material.
        const double stated = inUnitRange(property(AI_MATKEY_OPACITY, 1.F));
        const double opacity = stated > 0 ? stated : 1;

        pbr.baseColorFactor = {inUnitRange(color.r), inUnitRange(color.g), inUnitRange(color.b), opacity};
        material.emissiveFactor = {inUnitRange(glow.r), inUnitRange(glow.g), inUnitRange(glow.b)};
        if (opacity < 1)
            material.alphaMode = "BLEND";
        // The roughness whose highlight is as wide as that of a Blinn-Phong exponent.
        const float shininess = std::max(0.F, property(AI_MATKEY_SHININESS, 0.F));
        pbr.roughnessFactor =
            inUnitRange(property(AI_MATKEY_ROUGHNESS_FACTOR, std::sqrt(std::sqrt(2 / (shininess + 2)))));
        pbr.metallicFactor = inUnitRange(property(AI_MATKEY_METALLIC_FACTOR, 0.F));
    }

    static void assign(auto &slot, const tinygltf::TextureInfo &info)
    {
        slot.index = info.index;
        slot.texCoord = info.texCoord;
        slot.extensions = info.extensions;
    }

    static void keepInExtras(tinygltf::Material &material, const char *name, const tinygltf::TextureInfo &info)
    {
        if (info.index < 0)
            return;
        Value::Object &slot = asObject(kilnExtras(material)[name]) = {{"index", Value(info.index)}};
        if (info.texCoord != 0)
            slot["texCoord"] = Value(info.texCoord);
    }

    /// The first of these kinds that the material has.
    tinygltf::TextureInfo texture(std::initializer_list<aiTextureType> kinds)
    {
        tinygltf::TextureInfo info;
        for (const aiTextureType kind : kinds) {
            const aiString path = property(AI_MATKEY_TEXTURE(kind, 0), aiString());
            if (path.length == 0)
                continue;
            info.index =
                textureOf(imageOf(path), wrapOf(aiTextureMapMode(property(AI_MATKEY_MAPPINGMODE_U(kind, 0), 0))),
                          wrapOf(aiTextureMapMode(property(AI_MATKEY_MAPPINGMODE_V(kind, 0), 0))));
            info.texCoord = std::clamp(property(AI_MATKEY_UVWSRC(kind, 0), 0), 0, AI_MAX_NUMBER_OF_TEXTURECOORDS - 1);
            addTiling(info, property(AI_MATKEY_UVTRANSFORM(kind, 0), aiUVTransform()));
            break;
        }
        return info;
    }

    void addTiling(tinygltf::TextureInfo &info, const aiUVTransform &transform)
    {
        const aiVector2D scale = transform.mScaling;
        const aiVector2D offset = transform.mTranslation;
        if (scale == aiVector2D(1) && offset == aiVector2D())
            return;
        // glTF's v runs down.
        info.extensions["KHR_texture_transform"] = Value(Value::Object{
            {"scale", numberList({scale.x, scale.y})}, {"offset", numberList({offset.x, 1 - scale.y - offset.y})}});
        declareExtension(m_model, "KHR_texture_transform");
    }

    int imageOf(const aiString &path)
    {
        const auto [known, isNew] = m_images.emplace(toUtf8(path), int(m_model.images.size()));
        if (isNew) {
            tinygltf::Image &image = m_model.images.emplace_back();
            const aiTexture *inner = m_scene.GetEmbeddedTexture(path.C_Str());
            if (inner && inner->mWidth > 0)
                image.bufferView = gltf::appendView(m_model, fileOf(*inner));
            else
                image.uri = known->first;
        }
        return known->second;
    }

    int textureOf(int image, int wrapS, int wrapT)
    {
        const auto [known, isNew] = m_textures.emplace(std::tuple(image, wrapS, wrapT), int(m_model.textures.size()));
        if (isNew) {
            tinygltf::Texture &texture = m_model.textures.emplace_back();
            texture.source = image;
            texture.sampler = int(m_model.samplers.size());
            tinygltf::Sampler &sampler = m_model.samplers.emplace_back();
            sampler.wrapS = wrapS;
            sampler.wrapT = wrapT;
        }
        return known->second;
    }

    const aiScene &m_scene;
    tinygltf::Model &m_model;
    const aiMaterial *m_source = nullptr;
    std::map<std::string, int> m_images;
    std::map<std::tuple<int, int, int>, int> m_textures;
};

} // namespace

void convertMaterials(Conversion &conversion)
{
    // An OBJ's library may serve many models, and Assimp adds a material of its own.
    std::set<unsigned> used;
    for (const aiMesh *mesh : std::span(conversion.scene.mMeshes, conversion.scene.mNumMeshes))
        used.insert(mesh->mMaterialIndex);

    MaterialConverter converter(conversion);
    conversion.materials.assign(conversion.scene.mNumMaterials, -1);
    for (unsigned i = 0; i < conversion.scene.mNumMaterials; ++i) {
        if (used.contains(i)) {
            conversion.materials[i] = int(conversion.model.materials.size());
            conversion.model.materials.push_back(converter.convert(*conversion.scene.mMaterials[i]));
        }
    }
}

} // namespace kiln::model
