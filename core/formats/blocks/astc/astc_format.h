#pragma once

#include "core/formats/blocks/tile.h"

// The part of ASTC that Kiln's encoder uses, by the Khronos Data Format Specification 1.3: one or two lines through
// colour space, and a grid of weights that says where on them each pixel lies.
namespace kiln::blocks::astc {

inline constexpr size_t maxPixels = 64;
inline constexpr size_t maxWeights = 64;
inline constexpr size_t maxColorValues = 16;

/// The values that a weight or a colour can take when it is stored with so many levels.
struct Range
{
    int levels = 0;
    int digitBase = 1; ///< A code is a digit to the base 1, 3 or 5, above some plain bits.
    int bits = 0;
    std::array<float, 512> nearest{}; ///< By twice the wanted value, rounded down.
    std::array<uint8_t, 256> codeOf{};

    [[nodiscard]] int bitsFor(int count) const;
};

/// Weights that a decoder spreads over the pixels, bilinearly.
struct WeightGrid
{
    struct Tap
    {
        uint32_t index;
        float share;
    };

    int width = 0;
    int height = 0;
    size_t count = 0;
    bool isFull = false;                     ///< Each pixel has its own weight.
    std::vector<std::array<Tap, 4>> weights; ///< Of each pixel.
    std::vector<std::vector<Tap>> pixels;    ///< Of each weight.
    std::vector<float> stiffness;            ///< For each weight, the sum of its squared shares.
    /// Least squares from pixels to weights: along rows, then along columns.
    std::array<std::vector<float>, 2> fits;
};

enum class Layout {
    Plain,
    TwoPlanes, ///< One channel has weights of its own.
    TwoParts,  ///< A pattern deals the pixels out to two lines.
};

/// How a line's ends are stored. With alpha, each takes two more values and its number is 4 higher.
enum EndpointMode { Grey = 0, Scaled = 6, Direct = 8, Offset = 9 };

/// One way to spend a block's bits.
struct Mode
{
    Layout layout;
    const WeightGrid *grid;
    const Range *weights;
    uint32_t code;
    /// For a line of 1 to 4 pairs of values; null where they do not fit.
    std::array<const Range *, 5> colors;
};

/// All that is known of one size of block.
struct Footprint
{
    size_t side;
    size_t pixels;
    std::vector<WeightGrid> grids;
    std::vector<Mode> modes;        ///< Those with one layout and one grid stand together.
    std::vector<uint64_t> patterns; ///< A bit for each pixel of the second part.
    std::vector<uint32_t> seeds;    ///< What a block stores for each pattern.
};

/// For a side of 4, 6 or 8. Made on first use.
[[nodiscard]] const Footprint &footprintOf(int side);

struct Encoding
{
    const Mode *mode = nullptr;
    uint32_t variant = 0; ///< The pattern's index, or the second plane's channel.
    uint32_t endpointMode = 0;
    std::array<uint8_t, maxColorValues> colors; ///< As the decoder widens them, and in its order.
    std::array<uint8_t, maxWeights> weights;    ///< Likewise, from 0 to 64.
};

[[nodiscard]] Block pack(const Footprint &footprint, const Encoding &encoding);
[[nodiscard]] Block packSolid(uint32_t pixel);

} // namespace kiln::blocks::astc
