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

constexpr int maxTextureSide = 1024;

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

Material::Wrap wrapOf(int mode)
{
    return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Material::Wrap::Clamp
           : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Material::Wrap::Mirror
                                                           : Material::Wrap::Repeat;
}

Mipmaps mipmapsOf(const QImage &image)
{
    const auto fitting = [](int side) { return std::min(int(std::bit_ceil(uint(side))), maxTextureSide); };
    Mipmaps levels{resizeImage(image, {fitting(image.width()), fitting(image.height())})};
    while (levels.last().size() != QSize(1, 1))
        levels.append(halveImage(levels.last(), ImageUsage::Color));
    return levels;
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

Mipmaps GltfFile::cached(const QString &key, const std::function<Result<QImage>()> &load)
{
    Mipmaps &levels = m_textures[key];
    if (levels.isEmpty()) {
        const auto image = load();
        levels = mipmapsOf(image ? *image : standInTexture());
    }
    return levels;
}

Mipmaps GltfFile::innerTexture(int image)
{
    return cached(u'#' + QString::number(image), [&] {
        const tinygltf::Image &described = m_model.images[image];
        if (described.bufferView >= 0)
            return decodeImage(model::viewBytes(m_model, described.bufferView));
        const QString path = QUrl::fromPercentEncoding(QByteArray::fromStdString(described.uri));
        return loadImage(*m_reading, m_folder.filePath(path), maxTextureSide);
    });
}

/// The reference names one of the model's own data files, or else a resource.
Mipmaps GltfFile::referredTexture(const QString &reference)
{
    return cached(reference, [&] {
        const QString file = m_folder.exists(reference) ? m_folder.filePath(reference)
                                                        : m_reading->resolve(reference, u"texture"_s).value(0);
        return loadImage(*m_reading, file, maxTextureSide);
    });
}

GltfFile::Paint GltfFile::paintOf(int material)
{
    if (material < 0)
        return {.color = glm::vec3(0.6F)};
    const tinygltf::Material &described = m_model.materials[material];
    Paint paint{.material = {.alpha = described.alphaMode == "MASK"    ? Material::Alpha::Mask
                                      : described.alphaMode == "BLEND" ? Material::Alpha::Blend
                                                                       : Material::Alpha::Opaque,
                             .cutoff = float(described.alphaCutoff),
                             .isDoubleSided = described.doubleSided}};
    if (const std::vector<double> &factor = described.pbrMetallicRoughness.baseColorFactor; factor.size() == 4) {
        paint.color = glm::dvec3(factor[0], factor[1], factor[2]);
        paint.material.opacity = std::clamp(float(factor[3]), 0.0F, 1.0F);
    }

    const tinygltf::TextureInfo &slot = described.pbrMetallicRoughness.baseColorTexture;
    if (slot.index >= 0 && m_model.textures[slot.index].source >= 0) {
        const tinygltf::Texture &texture = m_model.textures[slot.index];
        const auto sampler = texture.sampler < 0 ? tinygltf::Sampler() : m_model.samplers[texture.sampler];
        paint.material.texture = innerTexture(texture.source);
        paint.material.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
        paint.uvSet = slot.texCoord;
        paint.uvTransform = uvTransformOf(memberOf(Value(slot.extensions), {"KHR_texture_transform"}));
    }
    for (const char *list : {"textures", "parts"}) {
        const Value &reference = memberOf(described.extras, {"kiln", list, "baseColor"});
        if (!reference.IsString())
            continue;
        const Value &sampling = memberOf(described.extras, {"kiln", "sampling", "baseColor"});
        const auto option = [&](const char *name) { return int(numberOf(memberOf(sampling, {name}), 0)); };
        paint.material.texture = referredTexture(QString::fromStdString(reference.Get<std::string>()));
        paint.material.wrap = {wrapOf(option("wrapS")), wrapOf(option("wrapT"))};
        paint.uvSet = option("texCoord");
        paint.uvTransform = uvTransformOf(memberOf(sampling, {"extensions", "KHR_texture_transform"}));
    }
    return paint;
}

} // namespace kiln::previews
