#include "core/formats/image/containers/png_filters.h"
#include "core/formats/image/decoders/decoders.h"

#include <QIODevice>
#include <QtEndian>

#include <libdeflate.h>
#include <spng.h>

namespace kiln::decoders {
namespace {

Diagnostic failure(int code)
{
    return code == SPNG_IO_EOF ? endsEarly() : makeError(spng_strerror(code));
}

/// The compressed pixels; empty if a chunk is damaged, or one makes a colour transparent.
QByteArray plainImageData(QByteArrayView file)
{
    constexpr qsizetype signatureSize = 8, chunkOverhead = 12;
    QByteArray data;
    data.reserve(file.size());
    for (QByteArrayView rest = file.sliced(signatureSize); rest.size() >= chunkOverhead;) {
        const qsizetype length = qFromBigEndian<quint32>(rest.data());
        const QByteArrayView type = rest.sliced(4, 4);
        if (type == "IEND")
            return data;
        if (length > rest.size() - chunkOverhead || type == "tRNS"
            || libdeflate_crc32(0, type.data(), size_t(length + 4))
                   != qFromBigEndian<quint32>(rest.data() + 8 + length))
            break;
        if (type == "IDAT")
            data += rest.sliced(8, length);
        rest = rest.sliced(length + chunkOverhead);
    }
    return {};
}

/// Decoding can take longer than encoding to a GPU format, so the usual kinds of PNG, 8-bit RGB and RGBA, go through
/// libdeflate. False leaves everything else, and the explaining of damage, to libspng.
bool decodeQuickly(QByteArrayView file, const spng_ihdr &header, QImage &image)
{
    const int channels = header.color_type == SPNG_COLOR_TYPE_TRUECOLOR ? 3 : 4;
    if (header.bit_depth != 8 || header.interlace_method != SPNG_INTERLACE_NONE
        || (channels == 4 && header.color_type != SPNG_COLOR_TYPE_TRUECOLOR_ALPHA))
        return false;
    // It needs the image twice over, which the largest cannot afford.
    constexpr qsizetype largestBytes = 256 << 20;
    if (image.sizeInBytes() > largestBytes)
        return false;
    const QByteArray data = plainImageData(file);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (data.isEmpty() || !inflater)
        return false;
    const qsizetype size = png::filteredSize(image.size(), channels);
    QByteArray filtered(size + png::spareBytes, Qt::Uninitialized);
    return libdeflate_zlib_decompress(inflater.get(), data.data(), size_t(data.size()), filtered.data(), size_t(size),
                                      nullptr)
               == LIBDEFLATE_SUCCESS
           && png::unfilterRows(filtered, channels, image);
}

} // namespace

QSize pngSize(QIODevice &device)
{
    const QByteArray header = device.read(24);
    if (header.size() < 24 || header.mid(12, 4) != "IHDR")
        return {};
    return {qFromBigEndian<qint32>(header.data() + 16), qFromBigEndian<qint32>(header.data() + 20)};
}

Result<QImage> decodePng(QByteArrayView bytes)
{
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(context.get(), bytes.data(), size_t(bytes.size()));
    spng_ihdr header{};
    if (const int code = spng_get_ihdr(context.get(), &header))
        return failure(code);

    const bool deep = header.bit_depth == 16;
    QImage image(int(header.width), int(header.height), deep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    if (image.isNull())
        return outOfMemory();
    if (decodeQuickly(bytes, header, image))
        return image;
    if (const int code = spng_decode_image(context.get(), image.bits(), size_t(image.sizeInBytes()),
                                           deep ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8, SPNG_DECODE_TRNS))
        return failure(code);
    return image;
}

QByteArray pngProfile(QByteArrayView bytes)
{
    constexpr size_t largestChunk = 16 << 20;
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(context.get(), bytes.data(), size_t(bytes.size()));
    spng_set_chunk_limits(context.get(), largestChunk, 4 * largestChunk);
    spng_iccp chunk{};
    return spng_get_iccp(context.get(), &chunk) == 0 ? QByteArray(chunk.profile, qsizetype(chunk.profile_len))
                                                     : QByteArray();
}

} // namespace kiln::decoders
