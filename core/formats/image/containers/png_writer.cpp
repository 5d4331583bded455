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

} // namespace

QByteArray encodePng(const QImage &image)
{
    constexpr char bitDepth = 8, rgbType = 2, rgbaType = 6;
    const QImage pixels = toBytePixels(image, ImageUsage::Color);
    const bool opaque = isOpaque(pixels);
    const QByteArray header = bigEndian(pixels.width()) + bigEndian(pixels.height()) + bitDepth
                              + (opaque ? rgbType : rgbaType)
                              + QByteArray(3, '\0'); // The usual compression and filters, and no interlacing.
    const QByteArray data = deflated(png::filterRows(pixels, opaque ? 3 : 4).chopped(png::spareBytes));
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", header) + chunk("IDAT", data) + chunk("IEND", {});
}

} // namespace kiln
