#pragma once

#include "core/formats/image/pixels.h"

// Changes an image's size. Colour is averaged in linear light and weighted by alpha, and normals are made unit
// vectors again. A float image stays one; any other becomes Format_RGBA8888. Safe on any thread.
namespace kiln {

[[nodiscard]] QImage resizeImage(const QImage &image, QSize size, ImageUsage usage = ImageUsage::Color);

/// The next mipmap: each pixel is the mean of the area that it covers, so a tiling texture still tiles.
[[nodiscard]] QImage halveImage(const QImage &image, ImageUsage usage);

/// `size`, scaled down in proportion until no side is longer than `maxSide`.
[[nodiscard]] QSize fitWithin(QSize size, int maxSide);

} // namespace kiln
