#include "core/formats/image/resample.h"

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

QImage resample(const QImage &image, QSize size, ImageUsage usage, stbir_filter filter)
{
    const QImage source = hasFloatPixels(image) ? image : toBytePixels(image, usage);
    if (source.size() == size)
        return source;
    QImage result(size, source.format());
    const bool isColor = usage == ImageUsage::Color;
    const stbir_datatype byteType = isColor ? STBIR_TYPE_UINT8_SRGB : STBIR_TYPE_UINT8;
    // Weighting doubles the work, and an opaque image has no need of it.
    const stbir_pixel_layout layout = !isColor ? STBIR_4CHANNEL : isOpaque(source) ? STBIR_RGBA_NO_AW : STBIR_RGBA;
    if (result.isNull()
        || !stbir_resize(source.constBits(), source.width(), source.height(), 0, result.bits(), size.width(),
                         size.height(), 0, layout, hasFloatPixels(source) ? STBIR_TYPE_FLOAT : byteType,
                         STBIR_EDGE_CLAMP, filter))
        qBadAlloc();
    if (usage == ImageUsage::Normal && !lacksBlue(source))
        visitPixels(result, [](auto pixels) { renormalise(pixels); });
    return result;
}

} // namespace

QImage resizeImage(const QImage &image, QSize size, ImageUsage usage)
{
    // The default filters overshoot, which beside a very bright pixel would give negative light.
    return resample(image, size, usage, hasFloatPixels(image) ? STBIR_FILTER_TRIANGLE : STBIR_FILTER_DEFAULT);
}

QImage halveImage(const QImage &image, ImageUsage usage)
{
    return resample(image, {std::max(image.width() / 2, 1), std::max(image.height() / 2, 1)}, usage, STBIR_FILTER_BOX);
}

QSize fitWithin(QSize size, int maxSide)
{
    const qint64 longest = std::max(size.width(), size.height());
    if (longest <= maxSide)
        return size;
    const auto scaled = [&](qint64 side) { return std::max(int((side * maxSide + longest / 2) / longest), 1); };
    return {scaled(size.width()), scaled(size.height())};
}

} // namespace kiln
