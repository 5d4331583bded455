#include "core/formats/image/texture_codec.h"

#include "core/formats/image/alpha.h"
#include "core/formats/image/astc.h"
#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/image_reader.h"

#include <QFloat16>

#include <cmath>

namespace kiln {
namespace {

using enum TextureFormat::Codec;

blocks::Format blockFormat(TextureFormat::Codec codec)
{
    switch (codec) {
    case Bc1:
        return blocks::Format::Bc1;
    case Bc3:
        return blocks::Format::Bc3;
    case Bc4:
        return blocks::Format::Bc4;
    case Bc5:
        return blocks::Format::Bc5;
    default:
        return blocks::Format::Bc7;
    }
}

QByteArray encodeHalves(const QImage &image)
{
    const qsizetype count = image.sizeInBytes() / qsizetype(sizeof(float));
    QByteArray level(count * qsizetype(sizeof(qfloat16)), Qt::Uninitialized);
    qFloatToFloat16(reinterpret_cast<qfloat16 *>(level.data()), reinterpret_cast<const float *>(image.constBits()),
                    count);
    return level;
}

QByteArray encodeLevel(TextureFormat::Codec codec, const QImage &image, blocks::Quality quality, int threads)
{
    const std::span bytes(image.constBits(), size_t(image.sizeInBytes()));
    switch (codec) {
    case Rgba8:
        return QByteArrayView(bytes).toByteArray();
    case Rgba16f:
        return encodeHalves(image);
    case Png:
        return encodePng(image);
    default:
        return QByteArrayView(
                   blocks::encode(blockFormat(codec), quality, bytes, image.width(), image.height(), threads))
            .toByteArray();
    }
}

/// An image that takes the pixels over, with no copy.
QImage adopt(std::vector<uint8_t> pixels, QSize size)
{
    using Pixels = std::vector<uint8_t>;
    auto *owned = new Pixels(std::move(pixels));
    return {owned->data(),
            size.width(),
            size.height(),
            QImage::Format_RGBA8888,
            [](void *kept) { delete static_cast<Pixels *>(kept); },
            owned};
}

void rebuildNormalZ(BytePixel &pixel)
{
    const float x = unitValue(pixel[0]) * 2 - 1, y = unitValue(pixel[1]) * 2 - 1;
    setUnitValue(pixel[2], std::sqrt(std::max(1 - x * x - y * y, 0.0F)) * 0.5F + 0.5F);
}

} // namespace

Result<QByteArrayList> encodeLevels(const Texture &texture, const QList<QImage> &images, blocks::Quality quality,
                                    int threads)
{
    if (texture.format.codec == Astc)
        return encodeAstc(texture, images, quality, threads);
    QByteArrayList levels;
    for (const QImage &image : images)
        levels.append(encodeLevel(texture.format.codec, image, quality, threads));
    return levels;
}

Result<QImage> decodeLevel(const Texture &texture, int level)
{
    if (level < 0 || level >= texture.levels.size())
        return makeError(Tr::tr("The texture has no level %1.").arg(level));
    const QByteArray &data = texture.levels[level];
    if (texture.format.codec == Png)
        return decodeImage(data);
    const QSize size = texture.levelSize(level);
    if (data.size() != texture.format.levelBytes(size))
        return makeError(Tr::tr("Level %1 of the texture has the wrong length.").arg(level));

    const std::span bytes(reinterpret_cast<const uint8_t *>(data.data()), size_t(data.size()));
    switch (texture.format.codec) {
    case Rgba8:
        return adopt({bytes.begin(), bytes.end()}, size);
    case Rgba16f:
        return QImage(bytes.data(), size.width(), size.height(), QImage::Format_RGBA16FPx4)
            .convertToFormat(QImage::Format_RGBA32FPx4);
    case Astc:
        return decodeAstc(texture, level);
    default:
        return adopt(blocks::decode(blockFormat(texture.format.codec), bytes, size.width(), size.height()), size);
    }
}

Result<QImage> previewLevel(const Texture &texture, int level)
{
    auto image = decodeLevel(texture, level);
    KILN_TRY(image);
    if (texture.premultiplied)
        unpremultiplyAlpha(*image, texture.srgb);
    if (texture.format.codec == Bc4) {
        for (BytePixel &pixel : pixelsOf<BytePixel>(*image))
            pixel[1] = pixel[2] = pixel[0];
    } else if (texture.format.codec == Bc5) {
        std::ranges::for_each(pixelsOf<BytePixel>(*image), rebuildNormalZ);
    }
    return toBytePixels(*image, ImageUsage::Color);
}

} // namespace kiln
