#pragma once

#include <QImage>

namespace kiln {

/// An image of any format as an 8-bit PNG, without alpha if it is opaque, and with nothing in it but pixels.
/// Safe on any thread.
[[nodiscard]] QByteArray encodePng(const QImage &image);

} // namespace kiln
