#include "core/formats/image/resample.h"

#include "core/base/memory.h"

#include <stb_image_resize2.h>

#include <cmath>

namespace kiln {
namespace {

template <typename Pixel>
void renormalise(std::span<Pixel> pixels)
{
    // Opposite normals cancel, and what is left of them is rounding error.
    constexpr float shortestMeaningful = 0.02F;
    for (Pixel &pixel : pixels) {
        std::array<float, 3> normal;
        for (size_t axis = 0; axis < 3; ++axis)
            normal[axis] = unitValue(pixel[axis]) * 2 - 1;
        float length = std::sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
        if (length < shortestMeaningful) {
            normal = {0, 0, 1};
            length = 1;
        }
        for (size_t axis = 0; axis < 3; ++axis)
            setUnitValue(pixel[axis], normal[axis] / length * 0.5F + 0.5F);
    }
}

/// Some tools leave blue empty, for the shader to work out.
bool lacksBlue(const QImage &image)
{
    return visitPixels(image, [](auto pixels) {
        return std::ranges::all_of(pixels, [](const auto &pixel) { return pixel[2] == 0; });
    });
}

QImage filterable(const QImage &image, ImageUsage usage)
{
    return hasFloatPixels(image) || image.format() == QImage::Format_Grayscale16 ? image : toBytePixels(image, usage);
}

stbir_edge edgeOf(Wrap wrap)
{
    return wrap == Wrap::Repeat ? STBIR_EDGE_WRAP : wrap == Wrap::Mirror ? STBIR_EDGE_REFLECT : STBIR_EDGE_CLAMP;
}

/// With no place for the result yet.
STBIR_RESIZE planResize(const QImage &source, QSize size, ImageUsage usage, Wrapping wrapping, stbir_filter filter)
{
    const bool isColor = usage == ImageUsage::Color;
    stbir_datatype type = hasFloatPixels(source) ? STBIR_TYPE_FLOAT
                          : isColor              ? STBIR_TYPE_UINT8_SRGB
                                                 : STBIR_TYPE_UINT8;
    // Weighting doubles the work, and an opaque image has no need of it.
    stbir_pixel_layout layout = !isColor ? STBIR_4CHANNEL : isOpaque(source) ? STBIR_RGBA_NO_AW : STBIR_RGBA;
    if (source.format() == QImage::Format_Grayscale16) {
        type = STBIR_TYPE_UINT16;
        layout = STBIR_1CHANNEL;
    }
    STBIR_RESIZE resize;
    stbir_resize_init(&resize, source.constBits(), source.width(), source.height(), int(source.bytesPerLine()), nullptr,
                      size.width(), size.height(), 0, layout, type);
    stbir_set_edgemodes(&resize, edgeOf(wrapping.x), edgeOf(wrapping.y));
    stbir_set_filters(&resize, filter, filter);
    return resize;
}

QImage resample(const QImage &image, QSize size, ImageUsage usage, Wrapping wrapping, stbir_filter filter)
{
    QImage source = filterable(image, usage);
    if (source.size() == size)
        return source;
    QImage result(size, source.format());
    STBIR_RESIZE resize = planResize(source, size, usage, wrapping, filter);
    stbir_set_buffer_ptrs(&resize, source.constBits(), int(source.bytesPerLine()), result.bits(),
                          int(result.bytesPerLine()));
    if (result.isNull() || !stbir_resize_extended(&resize))
        qBadAlloc();
    if (usage == ImageUsage::Normal && source.format() != QImage::Format_Grayscale16 && !lacksBlue(source))
        visitPixels(result, [](auto pixels) { renormalise(pixels); });
    return result;
}

/// The height must be even, so that no row of the result needs two bands.
QImage halveInPlace(QImage image, QSize half, ImageUsage usage, Wrapping wrapping)
{
    constexpr int bandRows = 256;
    uchar *const start = image.bits();
    uchar *end = start;
    for (int top = 0; top < image.height(); top += bandRows) {
        const QImage band = rowsOf(image, top, bandRows);
        const QImage halved = averageImage(band, {half.width(), band.height() / 2}, usage, {wrapping.x});
        end = std::copy_n(halved.constBits(), halved.sizeInBytes(), end);
    }
    releaseMemory({end, start + image.sizeInBytes()});
    const QImage::Format format = image.format();
    return {start,
            half.width(),
            half.height(),
            format,
            [](void *owner) { delete static_cast<QImage *>(owner); },
            new QImage(std::move(image))};
}

} // namespace

QImage resizeImage(const QImage &image, QSize size, ImageUsage usage, Wrapping wrapping)
{
    // The default filters overshoot, which beside a very bright pixel would give negative light.
    return resample(image, size, usage, wrapping, hasFloatPixels(image) ? STBIR_FILTER_TRIANGLE : STBIR_FILTER_DEFAULT);
}

QImage averageImage(const QImage &image, QSize size, ImageUsage usage, Wrapping wrapping)
{
    return resample(image, size, usage, wrapping, STBIR_FILTER_BOX);
}

QImage halveImage(QImage image, ImageUsage usage, Wrapping wrapping)
{
    constexpr qsizetype largeBytes = 64 << 20;
    const QSize half(std::max(image.width() / 2, 1), std::max(image.height() / 2, 1));
    image = filterable(image, usage);
    if (image.sizeInBytes() >= largeBytes && image.height() % 2 == 0 && image.isDetached())
        return halveInPlace(std::move(image), half, usage, wrapping);
    return averageImage(image, half, usage, wrapping);
}

void stretchByRows(const QImage &image, QSize size, ImageUsage usage, Wrapping wrapping,
                   const std::function<void(int, const QImage &)> &take)
{
    const QImage source = filterable(image, usage);
    auto takeBytes = [&](const void *row, int y) {
        take(y, QImage(static_cast<const uchar *>(row), size.width(), 1, source.format()));
    };
    using Taker = decltype(takeBytes);
    STBIR_RESIZE resize = planResize(source, size, usage, wrapping, STBIR_FILTER_TRIANGLE);
    stbir_set_pixel_callbacks(&resize, nullptr,
                              [](const void *row, int, int y, void *taker) { (*static_cast<Taker *>(taker))(row, y); });
    stbir_set_user_data(&resize, &takeBytes);
    if (!stbir_resize_extended(&resize))
        qBadAlloc();
}

} // namespace kiln
