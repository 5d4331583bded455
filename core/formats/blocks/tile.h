#pragma once

#include "core/formats/blocks/block_codec.h"

#include <array>
#include <bit>

namespace kiln::blocks {

static_assert(std::endian::native == std::endian::little, "Pixels and blocks are copied as words");

inline constexpr int tilePixels = 16;

/// The 4×4 pixels of one block, in rows. Red is each word's lowest byte.
using Tile = std::array<uint32_t, tilePixels>;

/// An encoded block. BC1 and BC4 use only the first word.
using Block = std::array<uint64_t, 2>;

/// Encodes each tile as the block at the same position, with the best instruction set that the processor has.
/// A block depends on its own tile alone.
void encodeTiles(Format format, Quality quality, std::span<const Tile> tiles, std::span<Block> blocks);

} // namespace kiln::blocks
