#include "core/formats/image/image_reader.h"
#include "core/formats/image/resample.h"
#include "core/formats/model/accessor_data.h"
#include "ui/previews/picture/picture.h"
#include "ui/previews/scene/gltf_file.h"

#include <QUrl>

#include <bit>

namespace kiln::previews {
namespace {

using tinygltf::Value;

constexpr int thumbnailTextureSide = 256;

/// Null where the path ends early.
const Value &memberOf(const Value &root, std::initializer_list<const char *> path)
{
    static const Value nothing;
    const Value *value = &root;
    for (const char *key : path)
        value = value->Has(key) ? &value->Get(key) : &nothing;
    return *value;
}

float numberOf(const Value &value, float fallback)
{
    return value.IsNumber() ? float(value.GetNumberAsDouble()) : fallback;
}

glm::vec2 pairOf(const Value &value, float fallback)
{
    if (value.ArrayLen() < 2)
        return glm::vec2(fallback);
    return {numberOf(value.Get(0), fallback), numberOf(value.Get(1), fallback)};
}

/// Of a KHR_texture_transform.
glm::mat3 uvTransformOf(const Value &extension)
{
    const glm::vec2 scale = pairOf(memberOf(extension, {"scale"}), 1);
    const float angle = numberOf(memberOf(extension, {"rotation"}), 0);
    return {glm::vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
            glm::vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
            glm::vec3(pairOf(memberOf(extension, {"offset"}), 0), 1)};
}

Wrap wrapOf(int mode)
{
    return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Wrap::Clamp
           : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror
                                                           : Wrap::Repeat;
}

ImageUsage usageOf(Material::Slot slot)
{
    return slot == Material::BaseColor || slot == Material::Emissive ? ImageUsage::Color
           : slot == Material::Normal                                ? ImageUsage::Normal
                                                                     : ImageUsage::Data;
}

Mipmaps mipmapsOf(const QImage &image, ImageUsage usage, int maxSide)
{
    const auto fitting = [maxSide](int side) { return std::min(int(std::bit_ceil(uint(side))), maxSide); };
    Mipmaps levels{resizeImage(image, {fitting(image.width()), fitting(image.height())}, usage)};
    while (levels.last().size() != QSize(1, 1))
        levels.append(halveImage(levels.last(), usage));
    return levels;
}

/// What glTF's several kinds of texture reference share.
struct SlotText
{
    template <typename Info>
    SlotText(const char *name, const Info &info)
        : name(name), texture(info.index), uvSet(info.texCoord), extensions(info.extensions)
    {}

    const char *name; ///< As `extras.kiln` has it.
    int texture;
    int uvSet;
    Value extensions;
};

/// In the order of Material::Slot.
std::array<SlotText, Material::SlotCount> slotsOf(const tinygltf::Material &material)
{
    return {{{"baseColor", material.pbrMetallicRoughness.baseColorTexture},
             {"metallicRoughness", material.pbrMetallicRoughness.metallicRoughnessTexture},
             {"normal", material.normalTexture},
             {"occlusion", material.occlusionTexture},
             {"emissive", material.emissiveTexture}}};
}

Material factorsOf(const tinygltf::Material &described)
{
    const auto sampling = [&](const char *slot, const char *name, double fallback) {
        return numberOf(memberOf(described.extras, {"kiln", "sampling", slot, name}), float(fallback));
    };
    Material material{.alpha = described.alphaMode == "MASK"    ? Material::Alpha::Mask
                               : described.alphaMode == "BLEND" ? Material::Alpha::Blend
                                                                : Material::Alpha::Opaque,
                      .cutoff = float(described.alphaCutoff),
                      .metallic = float(described.pbrMetallicRoughness.metallicFactor),
                      .roughness = float(described.pbrMetallicRoughness.roughnessFactor),
                      .normalScale = sampling("normal", "scale", described.normalTexture.scale),
                      .occlusion = sampling("occlusion", "strength", described.occlusionTexture.strength),
                      .isDoubleSided = described.doubleSided,
                      .isUnlit = described.extensions.contains("KHR_materials_unlit")};
    if (const std::vector<double> &light = described.emissiveFactor; light.size() == 3) {
        const Value extensions(described.extensions);
        material.emissive =
            glm::vec3(glm::dvec3(light[0], light[1], light[2]))
            * numberOf(memberOf(extensions, {"KHR_materials_emissive_strength", "emissiveStrength"}), 1);
    }
    return material;
}

/// Grey squares, for a texture that is missing or not built yet.
QImage standInTexture()
{
    constexpr int side = 32;
    QImage image(side, side, QImage::Format_RGBA8888);
    for (int index = 0; BytePixel & pixel : pixelsOf<BytePixel>(image)) {
        const quint8 grey = (index % side < side / 2) == (index / side < side / 2) ? 205 : 180;
        pixel = {grey, grey, grey, 255};
        ++index;
    }
    return image;
}

} // namespace

Mipmaps GltfFile::cached(const QString &key, Material::Slot slot, const std::function<Result<QImage>(int side)> &load)
{
    const std::pair use(key, usageOf(slot));
    if (!m_textures.contains(use)) {
        const int side = m_reading->request().isThumbnail ? thumbnailTextureSide : TextureMap::maxSide;
        const auto image = load(side);
        m_textures[use] = image || slot == Material::BaseColor
                              ? mipmapsOf(image ? *image : standInTexture(), use.second, side)
                              : Mipmaps();
    }
    return m_textures[use];
}

Mipmaps GltfFile::innerTexture(int image, Material::Slot slot)
{
    return cached(u'#' + QString::number(image), slot, [&](int side) {
        const tinygltf::Image &described = m_model.images[image];
        if (described.bufferView >= 0)
            return decodeImage(model::viewBytes(m_model, described.bufferView));
        const QString path = QUrl::fromPercentEncoding(QByteArray::fromStdString(described.uri));
        return loadImage(*m_reading, m_folder.filePath(path), side);
    });
}

/// The reference names one of the model's own data files, or else a resource.
Mipmaps GltfFile::referredTexture(const QString &reference, Material::Slot slot)
{
    return cached(reference, slot, [&](int side) {
        const QString file = m_folder.exists(reference) ? m_folder.filePath(reference)
                                                        : m_reading->resolve(reference, u"texture"_s).value(0);
        return loadImage(*m_reading, file, side);
    });
}

GltfFile::Paint GltfFile::loadPaint(const tinygltf::Material &described)
{
    Paint paint{factorsOf(described)};
    if (const std::vector<double> &factor = described.pbrMetallicRoughness.baseColorFactor; factor.size() == 4) {
        paint.color = glm::dvec3(factor[0], factor[1], factor[2]);
        paint.material.opacity = std::clamp(float(factor[3]), 0.0F, 1.0F);
    }

    const auto texts = slotsOf(described);
    // Backwards, so that the base colour has the last word on the second set.
    for (int number = m_reading->request().isThumbnail ? 0 : Material::SlotCount - 1; number >= 0; --number) {
        const auto slot = Material::Slot(number);
        const SlotText &text = texts[slot];
        TextureMap &map = paint.material.maps[slot];
        const auto sample = [&](int wrapS, int wrapT, int uvSet, const Value &extensions) {
            map.wrapping = {wrapOf(wrapS), wrapOf(wrapT)};
            map.transform = uvTransformOf(memberOf(extensions, {"KHR_texture_transform"}));
            map.uvSet = uvSet > 0;
            paint.secondUvSet = uvSet > 0 ? uvSet : paint.secondUvSet;
        };
        if (text.texture >= 0 && m_model.textures[text.texture].source >= 0) {
            const tinygltf::Texture &texture = m_model.textures[text.texture];
            const auto sampler = texture.sampler < 0 ? tinygltf::Sampler() : m_model.samplers[texture.sampler];
            map.levels = innerTexture(texture.source, slot);
            sample(sampler.wrapS, sampler.wrapT, text.uvSet, text.extensions);
        }
        for (const char *list : {"textures", "parts"}) {
            const Value &reference = memberOf(described.extras, {"kiln", list, text.name});
            if (!reference.IsString())
                continue;
            const Value &sampling = memberOf(described.extras, {"kiln", "sampling", text.name});
            const auto option = [&](const char *name) { return int(numberOf(memberOf(sampling, {name}), 0)); };
            map.levels = referredTexture(QString::fromStdString(reference.Get<std::string>()), slot);
            sample(option("wrapS"), option("wrapT"), option("texCoord"), memberOf(sampling, {"extensions"}));
        }
    }
    return paint;
}

const GltfFile::Paint &GltfFile::paintOf(int material)
{
    if (!m_paints.contains(material))
        m_paints[material] = material < 0 ? Paint{.color = glm::vec3(0.6F)} : loadPaint(m_model.materials[material]);
    return m_paints[material];
}

} // namespace kiln::previews
