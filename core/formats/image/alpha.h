#pragma once

#include "core/formats/image/pixels.h"

// What is done to a byte or float image for the sake of its alpha. Safe on any thread.
namespace kiln {

/// Gives clear pixels the colour of the visible ones nearby, so that filtering brings in no dark or white fringe.
void bleedColor(QImage &image, Wrapping wrapping = {});

/// The share of pixels that pass an alpha test at `threshold`, from 0 to 1.
[[nodiscard]] double alphaCoverage(const QImage &image, float threshold);
/// Scales alpha until alphaCoverage() is as near to `coverage` as the pixels allow.
void matchAlphaCoverage(QImage &image, float threshold, double coverage);

/// Multiplies colour by alpha. Bytes that a GPU will decode as sRGB are multiplied as light.
void premultiplyAlpha(QImage &image, bool srgb);
void unpremultiplyAlpha(QImage &image, bool srgb);

} // namespace kiln
