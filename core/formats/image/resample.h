#pragma once

#include "core/formats/image/pixels.h"

#include <functional>

// Changes an image's size. Colour is averaged in linear light and weighted by alpha, and normals are made unit
// vectors again. A float image stays one, as does Format_Grayscale16; any other becomes Format_RGBA8888.
// Safe on any thread.
namespace kiln {

[[nodiscard]] QImage resizeImage(const QImage &image, QSize size, ImageUsage usage = ImageUsage::Color,
                                 Wrapping wrapping = {});
/// Each pixel is the mean of the area that it covers, so nothing beyond the edge counts.
[[nodiscard]] QImage averageImage(const QImage &image, QSize size, ImageUsage usage, Wrapping wrapping = {});
/// averageImage() for the next mipmap. A large image that is moved in lends its own memory to the result.
[[nodiscard]] QImage halveImage(QImage image, ImageUsage usage, Wrapping wrapping = {});

/// The image as a GPU stretches it to `size`, a row at a time from the top.
void stretchByRows(const QImage &image, QSize size, ImageUsage usage, Wrapping wrapping,
                   const std::function<void(int y, const QImage &row)> &take);

/// `size`, scaled down in proportion until no side is longer than `maxSide`.
[[nodiscard]] inline QSize fitWithin(QSize size, int maxSide)
{
    const qint64 longest = std::max(size.width(), size.height());
    if (longest <= maxSide)
        return size;
    const auto scaled = [&](qint64 side) { return std::max(int((side * maxSide + longest / 2) / longest), 1); };
    return {scaled(size.width()), scaled(size.height())};
}

} // namespace kiln
