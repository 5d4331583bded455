#pragma once

#include "core/base/diagnostic.h"

#include <QImage>

// From a file's stored values to the colours that its maker saw. Not for normals or data. Safe on any thread.
namespace kiln {

/// Gives an image that was decoded from `file` sRGB colour and straight alpha. Returns warnings that name no file.
Diagnostics convertToPlainColor(QImage &image, QByteArrayView file);
/// Whether that would leave the stored values as they are.
[[nodiscard]] bool hasPlainColor(QByteArrayView file);

/// Turns four inks a pixel, inverted as JPEG stores them, into opaque sRGB. False if `profile` is not for CMYK.
[[nodiscard]] bool convertInks(QImage &image, const QByteArray &profile);

} // namespace kiln
