#pragma once

#include "core/formats/blocks/block_codec.h"

// A quick encoder for ASTC's square blocks of 4, 6 and 8 pixels a side. Pure functions, safe on any thread.
namespace kiln::blocks::astc {

[[nodiscard]] bool canEncode(int blockWidth, int blockHeight);

/// Encodes RGBA8 pixels of any size, for linear and sRGB decoding alike. The bytes depend on neither `threads` nor the
/// instruction set. `Best` is as `Normal`. Opaque blocks stay exactly opaque. Returns nothing if `rgba` is too short
/// for the size.
[[nodiscard]] std::vector<uint8_t> encode(int blockSide, Quality quality, std::span<const uint8_t> rgba, int width,
                                          int height, int threads);

} // namespace kiln::blocks::astc
