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

/// How far a first guess puts the endpoints beyond the outermost pixels, in indices.
using Margins = std::array<float, 2>;

/// The most useful come first. Another start gains more than another round from the same one.
inline constexpr std::array<Margins, 16> startMargins{{
    {-0.17F, -0.17F},
    {-0.3F, 0.7F},
    {0.7F, -0.3F},
    {-0.5F, -0.5F},
    {0.2F, 0.2F},
    {-0.7F, 0},
    {0, -0.7F},
    {0.7F, 0.7F},
    {0.1F, 1.2F},
    {1.2F, 0.1F},
    {-1, -0.4F},
    {-0.4F, -1},
    {-0.3F, 1.7F},
    {1.7F, -0.3F},
    {-0.9F, -0.9F},
    {1.5F, 1.5F},
}};

/// How long to search for a line's endpoints.
struct Effort
{
    int starts;       ///< How many of startMargins. With none, the line is not tried.
    int rounds;       ///< For each start, turns of solving for endpoints and choosing indices.
    int polishes = 0; ///< Sweeps that move the best endpoints by single steps.
};

} // namespace kiln::blocks
