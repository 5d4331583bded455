#include "core/formats/image/texture_codec.h"

#include "core/formats/image/alpha.h"
#include "core/formats/image/astc.h"
#include "core/formats/image/cube_map.h"
#include "core/formats/image/decoders/decoders.h"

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

/// Without the room that Qt leaves between rows.
QByteArray packedRows(const QImage &image)
{
    const qsizetype rowBytes = qsizetype(image.width()) * image.depth() / 8;
    QByteArray level;
    level.reserve(rowBytes * image.height());
    for (int y = 0; y < image.height(); ++y)
        level += QByteArrayView(image.constScanLine(y), rowBytes);
    return level;
}

Result<QByteArray> encodeBlocks(const Texture &texture, const QImage &image, blocks::Quality quality, int threads)
{
    if (texture.format.codec == Astc)
        return encodeAstc(texture, image, quality, threads);
    return QByteArrayView(blocks::encode(blockFormat(texture.format.codec), quality,
                                         {image.constBits(), size_t(image.sizeInBytes())}, image.width(),
                                         image.height(), threads))
        .toByteArray();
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

Result<QImage> previewFace(const Texture &texture, int level, int face)
{
    auto image = decodeLevel(texture, level, face);
    KILN_TRY(image);
    if (texture.premultiplied && texture.format.channels == 4)
        unpremultiplyAlpha(*image, texture.srgb);
    if (texture.format.codec == Bc4) {
        for (BytePixel &pixel : pixelsOf<BytePixel>(*image))
            pixel[1] = pixel[2] = pixel[0];
    } else if (texture.format.codec == Bc5) {
        std::ranges::for_each(pixelsOf<BytePixel>(*image), rebuildNormalZ);
    }
    image->mirror(false, texture.bottomUp);
    return toBytePixels(*image, ImageUsage::Color);
}

} // namespace

Result<QByteArray> encodeLevel(const Texture &texture, const QImage &image, blocks::Quality quality, int threads)
{
    if (!texture.format.isCompressed())
        return texture.format.codec == Rgba16f ? encodeHalves(image) : packedRows(image);
    // In bands, so that a large level is not held twice.
    const int bandRows =
        std::max((8 << 20) / image.width() / texture.format.block.height(), 1) * texture.format.block.height();
    QByteArray level;
    level.reserve(texture.format.levelBytes(image.size()));
    for (int top = 0; top < image.height(); top += bandRows) {
        const auto band = encodeBlocks(texture, rowsOf(image, top, bandRows), quality, threads);
        KILN_TRY(band);
        level += QByteArrayView(*band);
    }
    return level;
}

Result<QImage> decodeLevel(const Texture &texture, int level, int face)
{
    if (level < 0 || level >= texture.levels.size())
        return makeError(Tr::tr("The texture has no level %1.").arg(level));
    if (texture.format.isFile())
        return decodeImage(texture.levels[level]);
    const QSize size = texture.levelSize(level);
    const qint64 length = texture.faceBytes(level);
    if (texture.levels[level].size() != length * texture.faces)
        return makeError(Tr::tr("Level %1 of the texture has the wrong length.").arg(level));

    const std::span bytes(reinterpret_cast<const uint8_t *>(texture.levels[level].data()) + face * length,
                          size_t(length));
    switch (texture.format.codec) {
    case Rgba8:
        return adopt({bytes.begin(), bytes.end()}, size);
    case Rgba16f:
        return decoders::widenHalves(QImage(bytes.data(), size.width(), size.height(), QImage::Format_RGBA16FPx4));
    case R16:
        return QImage(bytes.data(), size.width(), size.height(), size.width() * 2, QImage::Format_Grayscale16).copy();
    case Astc:
        return decodeAstc(texture, bytes, size);
    default:
        return adopt(blocks::decode(blockFormat(texture.format.codec), bytes, size.width(), size.height()), size);
    }
}

Result<QImage> previewLevel(const Texture &texture, int level)
{
    QList<QImage> faces;
    for (int face = 0; face < texture.faces; ++face) {
        const auto image = previewFace(texture, level, face);
        KILN_TRY(image);
        faces.append(*image);
    }
    return faces.size() == 1 ? faces.first() : unfoldCube(faces);
}

} // namespace kiln
