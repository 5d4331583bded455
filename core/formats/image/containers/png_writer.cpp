#include "core/formats/image/containers/png_writer.h"

#include "core/formats/image/containers/png_filters.h"
#include "core/formats/image/pixels.h"

#include <QtEndian>

#include <libdeflate.h>

// Written on libdeflate, which is several times as fast as the zlib inside PNG libraries.
namespace kiln {
namespace {

QByteArray bigEndian(qint64 number)
{
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(quint32(number), bytes.data());
    return bytes;
}

QByteArray chunk(const char *type, const QByteArray &data)
{
    const quint32 checksum = libdeflate_crc32(libdeflate_crc32(0, type, 4), data.constData(), size_t(data.size()));
    return bigEndian(data.size()) + type + data + bigEndian(checksum);
}

QByteArray deflated(QByteArrayView data)
{
    constexpr int level = 6;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        q_check_ptr(libdeflate_alloc_compressor(level)), libdeflate_free_compressor);
    QByteArray packed(qsizetype(libdeflate_zlib_compress_bound(compressor.get(), size_t(data.size()))),
                      Qt::Uninitialized);
    packed.truncate(qsizetype(libdeflate_zlib_compress(compressor.get(), data.data(), size_t(data.size()),
                                                       packed.data(), size_t(packed.size()))));
    return packed;
}

QByteArray fileOf(QSize size, char bitDepth, char colorType, QByteArrayView filtered)
{
    const QByteArray header = bigEndian(size.width()) + bigEndian(size.height()) + bitDepth + colorType
                              + QByteArray(3, '\0'); // The usual compression and filters, and no interlacing.
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", header) + chunk("IDAT", deflated(filtered)) + chunk("IEND", {});
}

/// Each byte less the one above it.
QByteArray filterDeepGrey(const QImage &image)
{
    constexpr char upFilter = 2;
    QByteArray filtered, above(2 * image.width(), '\0'), row(above.size(), '\0');
    for (int y = 0; y < image.height(); ++y) {
        qToBigEndian<quint16>(image.constScanLine(y), image.width(), row.data());
        std::ranges::transform(row, above, above.begin(), [](char own, char other) { return char(own - other); });
        filtered += upFilter + above;
        above.swap(row);
    }
    return filtered;
}

} // namespace

QByteArray encodePng(const QImage &image)
{
    constexpr char greyType = 0, rgbType = 2, rgbaType = 6;
    if (image.format() == QImage::Format_Grayscale16)
        return fileOf(image.size(), 16, greyType, filterDeepGrey(image));
    const QImage pixels = toBytePixels(image, ImageUsage::Color);
    const bool opaque = isOpaque(pixels);
    return fileOf(pixels.size(), 8, opaque ? rgbType : rgbaType,
                  png::filterRows(pixels, opaque ? 3 : 4).chopped(png::spareBytes));
}

} // namespace kiln
