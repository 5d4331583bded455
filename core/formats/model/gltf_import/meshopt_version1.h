#pragma once

#include <QtGlobal>

#include <span>

/// What KHR_meshopt_compression adds to the EXT_ form, from its specification. meshoptimizer has these from 0.23 on,
/// and Debian 13 has 0.22.
namespace kiln::model {

inline constexpr uchar attributesVersion1 = 0xA1;

/// Fills `data` with elements of `stride` bytes, which is a multiple of 4 up to 256. False if the stream is damaged.
[[nodiscard]] bool decodeAttributesVersion1(std::span<uchar> data, size_t stride, std::span<const uchar> stream);

/// From YCoCg to RGBA, for a stride of 4 or 8.
void decodeColorFilter(std::span<uchar> data, size_t stride);

} // namespace kiln::model
