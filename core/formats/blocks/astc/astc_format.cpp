#include "core/formats/blocks/astc/astc_format.h"

#include "core/formats/blocks/astc/astc_plans.h"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace kiln::blocks::astc {
namespace {

constexpr std::array allLevels{2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128, 160, 192, 256};
constexpr size_t weightRangeCount = 12, firstColorRange = 4;

/// The specification's recipe for widening a code that has a digit: a pattern of its bits, and the digit's factor.
struct Widening
{
    int levels;
    std::string_view pattern;
    int factor;
};

constexpr Widening colorWidenings[] = {{6, "000000000", 204}, {10, "000000000", 113}, {12, "b000b0bb0", 93},
                                       {20, "b0000bb00", 54}, {24, "cb000cbcb", 44},  {40, "cb0000cbc", 26},
                                       {48, "dcb000dcb", 22}, {80, "dcb0000dc", 13},  {96, "edcb000ed", 11},
                                       {160, "edcb0000e", 6}, {192, "fedcb000f", 5}};
constexpr Widening weightWidenings[] = {
    {6, "0000000", 50}, {10, "0000000", 28}, {12, "b000b0b", 23}, {20, "b0000b0", 13}, {24, "cb000cb", 11}};

int widen(const Range &range, int code, int width, std::span<const Widening> widenings)
{
    if (range.digitBase == 1) {
        int repeated = 0, length = 0;
        for (; length < width; length += range.bits)
            repeated = repeated << range.bits | code;
        return repeated >> (length - width);
    }
    const Widening &widening = *std::ranges::find(widenings, range.levels, &Widening::levels);
    int scattered = 0;
    for (const char letter : widening.pattern)
        scattered = scattered << 1 | (letter == '0' ? 0 : code >> (letter - 'a') & 1);
    const int mirror = code & 1 ? (2 << width) - 1 : 0;
    return (mirror & 1 << (width - 1)) | (((code >> range.bits) * widening.factor + scattered) ^ mirror) >> 2;
}

int weightOf(const Range &range, int code)
{
    if (range.bits == 0)
        return code * 64 / (range.levels - 1);
    const int value = widen(range, code, 6, weightWidenings);
    return value > 32 ? value + 1 : value;
}

Range makeRange(int levels, bool isWeight)
{
    Range range{.levels = levels, .digitBase = levels % 3 == 0 ? 3 : levels % 5 == 0 ? 5 : 1};
    range.bits = std::countr_zero(unsigned(levels));
    std::vector<int> values;
    for (int code = 0; code < levels; ++code) {
        values.push_back(isWeight ? weightOf(range, code) : widen(range, code, 8, colorWidenings));
        range.codeOf[values.back()] = uint8_t(code);
    }
    std::ranges::sort(values);
    for (size_t half = 0, at = 0; half < range.nearest.size(); ++half) {
        while (at + 1 < values.size() && int(half) >= values[at] + values[at + 1])
            ++at;
        range.nearest[half] = float(values[at]);
    }
    return range;
}

std::vector<Range> makeRanges(std::span<const int> levels, bool isWeight)
{
    std::vector<Range> ranges;
    for (const int count : levels)
        ranges.push_back(makeRange(count, isWeight));
    return ranges;
}

const Range &weightRange(int levels)
{
    static const auto ranges = makeRanges(std::span(allLevels).first(weightRangeCount), true);
    return *std::ranges::find(ranges, levels, &Range::levels);
}

/// A decoder takes the finest that fits.
const Range *colorRange(int values, int bits)
{
    static const auto ranges = makeRanges(std::span(allLevels).subspan(firstColorRange), false);
    const auto found =
        std::find_if(ranges.rbegin(), ranges.rend(), [&](const Range &range) { return range.bitsFor(values) <= bits; });
    return found == ranges.rend() ? nullptr : &*found;
}

/// Where a pixel lies among `count` weights, in sixteenths.
int placeAmongWeights(int pixel, int side, int count)
{
    return ((1024 + side / 2) / (side - 1) * pixel * (count - 1) + 32) >> 6;
}

/// The matrix, of `count` rows, that gives the weights which fit one row of pixels best.
std::vector<float> leastSquares(int side, int count)
{
    // Each row is an equation of the normal form, followed by its right side for each pixel.
    std::vector rows(count, std::vector<double>(count + side));
    for (int pixel = 0; pixel < side; ++pixel) {
        const auto share = [place = placeAmongWeights(pixel, side, count)](int weight) {
            return std::max(16 - std::abs(place - 16 * weight), 0) / 16.0;
        };
        for (int row = 0; row < count; ++row) {
            rows[row][count + pixel] = share(row);
            for (int column = 0; column < count; ++column)
                rows[row][column] += share(row) * share(column);
        }
    }
    for (int pivot = 0; pivot < count; ++pivot) {
        for (int row = 0; row < count; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (int column = 0; column < count + side; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    std::vector<float> fit;
    for (int row = 0; row < count; ++row) {
        for (int pixel = 0; pixel < side; ++pixel)
            fit.push_back(float(rows[row][count + pixel] / rows[row][row]));
    }
    return fit;
}

WeightGrid makeGrid(int side, int width, int height)
{
    WeightGrid grid{
        .width = width, .height = height, .count = size_t(width * height), .isFull = width == side && height == side};
    grid.pixels.resize(grid.count);
    grid.stiffness.resize(grid.count);
    grid.fits = {leastSquares(side, width), leastSquares(side, height)};
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const int x = placeAmongWeights(pixel % side, side, width), y = placeAmongWeights(pixel / side, side, height);
        const int across = x & 15, down = y & 15, both = (across * down + 8) >> 4;
        const std::array shares{16 - across - down + both, across - both, down - both, both};
        auto &taps = grid.weights.emplace_back();
        for (int corner = 0; corner < 4; ++corner) {
            if (shares[corner] == 0)
                continue;
            const auto weight = uint32_t(((y >> 4) + corner / 2) * width + (x >> 4) + corner % 2);
            const float share = float(shares[corner]) / 16;
            taps[corner] = {weight, share};
            grid.pixels[weight].push_back({uint32_t(pixel), share});
            grid.stiffness[weight] += share * share;
        }
    }
    return grid;
}

/// The eleven bits that name a grid of up to 8×8 and its range.
uint32_t blockModeOf(const WeightGrid &grid, int levels, bool hasTwoPlanes)
{
    const int index = int(std::ranges::find(allLevels, levels) - allLevels.begin());
    const int range = index % 6 + 2, width = grid.width, height = grid.height;
    if (width >= 6 && height >= 6)
        return uint32_t((range >> 1) << 2 | (range & 1) << 4 | (width - 6) << 5 | 2 << 7 | (height - 6) << 9);
    const int common = range >> 1 | (range & 1) << 4 | (index / 6) << 9 | int(hasTwoPlanes) << 10;
    const auto shaped = [common](int shape, int a, int b) { return uint32_t(common | shape << 2 | a << 5 | b << 7); };
    if (height == 8)
        return shaped(2, width - 2, 0);
    if (height >= 6)
        return shaped(3, width - 2, height - 6);
    if (width == 8)
        return shaped(1, height - 2, 0);
    return width >= 4 ? shaped(0, height - 2, width - 4) : shaped(3, height - 2, 2 | (width - 2));
}

uint64_t patternOf(uint32_t seed, int side)
{
    uint32_t hash = seed + 1024;
    hash ^= hash >> 15;
    hash *= 0xeede0891;
    hash ^= hash >> 5;
    hash += hash << 16;
    hash ^= hash >> 7;
    hash ^= hash >> 3;
    hash ^= hash << 6;
    hash ^= hash >> 17;
    const auto slope = [&](uint32_t index) {
        const uint32_t nibble = hash >> 4 * index & 15;
        return nibble * nibble >> (index % 2 != seed % 2 && (seed & 2) ? 4 : 5);
    };
    const uint32_t scale = side * side < 31 ? 2 : 1;
    uint64_t pattern = 0;
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const uint32_t x = uint32_t(pixel % side) * scale, y = uint32_t(pixel / side) * scale;
        const uint32_t first = (slope(0) * x + slope(1) * y + (hash >> 14)) & 63;
        const uint32_t second = (slope(2) * x + slope(3) * y + (hash >> 10)) & 63;
        pattern |= uint64_t(second > first) << pixel;
    }
    return pattern;
}

void addPatterns(Footprint &footprint)
{
    const uint64_t all = ~0ULL >> (64 - footprint.pixels);
    for (uint32_t seed = 0; seed < 1024; ++seed) {
        const uint64_t pattern = patternOf(seed, int(footprint.side));
        const auto isAlike = [&](uint64_t other) { return other == pattern || other == (pattern ^ all); };
        if (!isAlike(0) && std::ranges::none_of(footprint.patterns, isAlike)) {
            footprint.patterns.push_back(pattern);
            footprint.seeds.push_back(seed);
        }
    }
}

Mode makeMode(Layout layout, const WeightGrid &grid, int levels)
{
    const int planes = layout == Layout::TwoPlanes ? 2 : 1, parts = layout == Layout::TwoParts ? 2 : 1;
    Mode mode{layout, &grid, &weightRange(levels), blockModeOf(grid, levels, planes == 2), {}};
    const int header = (parts == 2 ? 29 : 17) + (planes == 2 ? 2 : 0);
    for (int pairs = 1; pairs <= 4; ++pairs)
        mode.colors[pairs] =
            colorRange(2 * pairs * parts, 128 - header - mode.weights->bitsFor(planes * int(grid.count)));
    return mode;
}

Footprint makeFootprint(int side)
{
    Footprint footprint{.side = size_t(side), .pixels = size_t(side * side)};
    footprint.grids.reserve(footprint.pixels); // Modes point into it.
    for (const Layout layout : {Layout::Plain, Layout::TwoPlanes, Layout::TwoParts}) {
        for (const GridPlan &plan : gridPlans(side, layout)) {
            auto grid = std::ranges::find_if(footprint.grids, [&](const WeightGrid &other) {
                return other.width == plan.width && other.height == plan.height;
            });
            if (grid == footprint.grids.end())
                grid = footprint.grids.insert(grid, makeGrid(side, plan.width, plan.height));
            for (const int levels : plan.levels)
                footprint.modes.push_back(makeMode(layout, *grid, levels));
        }
    }
    addPatterns(footprint);
    return footprint;
}

} // namespace

int Range::bitsFor(int count) const
{
    return count * bits + (digitBase == 3 ? (8 * count + 4) / 5 : digitBase == 5 ? (7 * count + 2) / 3 : 0);
}

const Footprint &footprintOf(int side)
{
    const auto made = []<int length>() -> const Footprint & {
        static const Footprint footprint = makeFootprint(length);
        return footprint;
    };
    return side == 4 ? made.operator()<4>() : side == 6 ? made.operator()<6>() : made.operator()<8>();
}

} // namespace kiln::blocks::astc
