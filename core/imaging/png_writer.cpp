#include "core/imaging/png_writer.h"

#include "core/imaging/pixels.h"

#include <spng.h>

namespace kiln {

QByteArray encodePng(const QImage &image)
{
    QImage pixels = toBytePixels(image, ImageUsage::Color);
    const bool opaque = isOpaque(pixels);
    if (opaque)
        pixels.convertTo(QImage::Format_RGB888);

    QByteArray file;
    const auto append = [](spng_ctx *, void *target, void *data, size_t size) {
        static_cast<QByteArray *>(target)->append(static_cast<const char *>(data), qsizetype(size));
        return 0;
    };
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_set_png_stream(context.get(), append, &file);
    spng_ihdr header{.width = quint32(pixels.width()),
                     .height = quint32(pixels.height()),
                     .bit_depth = 8,
                     .color_type = quint8(opaque ? SPNG_COLOR_TYPE_TRUECOLOR : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA)};
    spng_set_ihdr(context.get(), &header);
    int code =
        spng_encode_image(context.get(), nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    for (int row = 0; code == SPNG_OK; ++row)
        code = spng_encode_row(context.get(), pixels.constScanLine(row), size_t(pixels.width()) * (opaque ? 3 : 4));
    if (code == SPNG_EMEM)
        qBadAlloc();
    return code == SPNG_EOI ? file : QByteArray();
}

} // namespace kiln
