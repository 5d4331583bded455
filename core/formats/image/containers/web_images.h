#pragma once

#include "core/base/result.h"
#include "core/formats/blocks/block_codec.h"

#include <QImage>

// The image files that browsers decode, besides PNG. Images are Format_RGBA8888, and a `fidelity` is what other tools
// call quality, from 0 to 100. Safe on any thread.
namespace kiln {

inline constexpr int maxWebPSide = 16383;

/// With no fidelity it is lossless. Alpha always is, and the colour under clear pixels is kept.
[[nodiscard]] Result<QByteArray> encodeWebP(const QImage &image, std::optional<int> fidelity, blocks::Quality effort);
/// Leaves alpha out. Above a fidelity of 90, colour has the full resolution.
[[nodiscard]] Result<QByteArray> encodeJpeg(const QImage &image, int fidelity);

} // namespace kiln
