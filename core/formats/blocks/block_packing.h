#pragma once

#include "core/formats/blocks/tile.h"

/// Lays out the fields that an encoder chose as the bits of a block.
///
/// Endpoints come as the decoder sees them, as words like a Tile's. Indices have four bits for each pixel, starting
/// with the lowest, and count from the first endpoint to the second; the formats' own orders are applied here.
namespace kiln::blocks {

using EndpointPair = std::array<uint32_t, 2>;

/// With three colours, index 3 is clear.
[[nodiscard]] uint64_t packBc1(EndpointPair ends, uint64_t indices, bool threeColors);

/// With six values, index 6 is 0 and index 7 is 255.
[[nodiscard]] uint64_t packBc4(EndpointPair ends, uint64_t indices, bool sixValues);

struct Bc7Fields
{
    int mode;
    int partition;
    int rotation;
    bool swapIndices;
    std::array<EndpointPair, 3> ends; ///< For each subset, with the channels already rotated.
    uint64_t colorIndices;
    uint64_t alphaIndices; ///< For modes 4 and 5.
};

[[nodiscard]] Block packBc7(const Bc7Fields &fields);

/// A block that decodes to exactly this pixel.
[[nodiscard]] Block solidBc7(uint32_t pixel);

} // namespace kiln::blocks
