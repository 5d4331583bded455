#pragma once

#include <QImage>

namespace kiln {

/// An image of any format as a PNG with nothing in it but pixels: 16-bit for Format_Grayscale16, and otherwise 8-bit,
/// without alpha if it is opaque. Safe on any thread.
[[nodiscard]] QByteArray encodePng(const QImage &image);

} // namespace kiln
