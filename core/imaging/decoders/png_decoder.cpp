#include "core/imaging/decoders/decoders.h"

#include <QIODevice>
#include <QtEndian>

#include <spng.h>

namespace kiln::decoders {
namespace {

Diagnostic failure(int code)
{
    return code == SPNG_IO_EOF ? endsEarly() : makeError(spng_strerror(code));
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
    if (const int code = spng_decode_image(context.get(), image.bits(), size_t(image.sizeInBytes()),
                                           deep ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8, SPNG_DECODE_TRNS))
        return failure(code);
    return image;
}

} // namespace kiln::decoders
