#pragma once

#include <array>

namespace kiln::blocks {

/// A parity bit is the lowest bit of every channel of an endpoint.
enum class Parity {
    None,
    Shared,   ///< One for both endpoints.
    Separate, ///< One for each.
    Odd,      ///< Both are set, as an alpha of 255 needs.
};

/// How a format spaces colours on the line between two endpoints.
struct Palette
{
    std::array<int, 4> bits; ///< Of each channel of an endpoint, with its parity bit.
    Parity parity;
    int lastIndex;
    int weightUnit; ///< An index's weight is a whole number of these parts.
    float rounding; ///< Added to an interpolated value before its fraction is dropped.
};

/// The palettes of BC1 to BC5. Their decoders divide whole numbers; the rounding only absorbs our float error.
constexpr Palette evenPalette(std::array<int, 4> bits, int lastIndex)
{
    return {bits, Parity::None, lastIndex, lastIndex, 1.0F / 64};
}

/// How long to search for a line's endpoints.
struct Effort
{
    int starts;       ///< First guesses at the indices, up to 16. With none, the line is not tried.
    int rounds;       ///< For each start, turns of solving for endpoints and choosing indices.
    int polishes = 0; ///< Sweeps that move the best endpoints by single steps.
};

} // namespace kiln::blocks
