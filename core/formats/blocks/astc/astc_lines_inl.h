// A batch of ASTC tiles, and the lines that their pixels lie near.
#if defined(KILN_BLOCKS_ASTC_LINES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_ASTC_LINES_INL_H
#undef KILN_BLOCKS_ASTC_LINES_INL_H
#else
#define KILN_BLOCKS_ASTC_LINES_INL_H
#endif

#include "core/formats/blocks/astc/astc_format.h"
#include "core/formats/blocks/pixel_cloud_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

using astc::Layout;

/// One number for each pixel, or for each weight.
using Plane = std::array<Floats, astc::maxPixels>;
using LaneWords = std::array<int32_t, laneCount>;

template <size_t channels>
using Ends = std::array<Color<channels>, 2>;

constexpr size_t partsOf(Layout layout)
{
    return layout == Layout::TwoParts ? 2 : 1;
}

constexpr size_t planesOf(Layout layout)
{
    return layout == Layout::TwoPlanes ? 2 : 1;
}

HWY_INLINE Floats inverseOrZero(Floats value, float least = 1e-3F)
{
    return hn::IfThenElseZero(value > floats(least), floats(1) / hn::Max(value, floats(least)));
}

/// A tile in each lane, and how each is divided among parts or planes.
template <size_t channels>
struct Tiles
{
    HWY_NOINLINE Tiles(const astc::Footprint &shape, const std::array<const uint32_t *, laneCount> &tiles)
        : footprint(shape), count(shape.pixels)
    {
        std::array<LaneWords, astc::maxPixels> words;
        for (size_t lane = 0; lane < laneCount; ++lane) {
            for (size_t i = 0; i < count; ++i)
                words[i][lane] = int32_t(tiles[lane][i]);
        }
        for (size_t i = 0; i < count; ++i) {
            Ints word = hn::LoadU(intTag, words[i].data());
            for (Floats &value : pixels[i]) {
                value = hn::ConvertTo(floatTag, word & ints(255));
                word = hn::ShiftRight<8>(word);
            }
        }
    }

    /// See Encoding::variant.
    template <Layout layout>
    HWY_INLINE void divide(Ints variants)
    {
        for (size_t c = 0; c < channels && layout == Layout::TwoPlanes; ++c)
            onSecondPlane[c] = equals(variants, int32_t(c));
        for (size_t first = 0; first < count && layout == Layout::TwoParts; first += 32) {
            LaneWords words;
            for (size_t lane = 0; lane < laneCount; ++lane)
                words[lane] = int32_t(footprint.patterns[laneOf(variants, lane)] >> first);
            Ints bits = hn::LoadU(intTag, words.data());
            for (size_t i = first; i < std::min(first + 32, count); ++i, bits = hn::ShiftRight<1>(bits))
                inSecondPart[i] = equals(bits & ints(1), 1);
        }
    }

    /// What a pixel's own part has.
    template <Layout layout, typename Value>
    [[nodiscard]] HWY_INLINE Value ofPart(size_t pixel, const std::array<Value, 2> &values) const
    {
        if constexpr (layout == Layout::TwoParts)
            return choose(inSecondPart[pixel], values[1], values[0]);
        else
            return values[0];
    }

    template <Layout layout>
    [[nodiscard]] HWY_INLINE Floats ifInPart(size_t pixel, size_t part, Floats value) const
    {
        if constexpr (layout == Layout::TwoParts)
            return part == 1 ? hn::IfThenElseZero(inSecondPart[pixel], value)
                             : hn::IfThenZeroElse(inSecondPart[pixel], value);
        else
            return value;
    }

    template <Layout layout>
    [[nodiscard]] HWY_INLINE Floats ifOnPlane(size_t channel, size_t plane, Floats value) const
    {
        if constexpr (layout == Layout::TwoPlanes)
            return plane == 1 ? hn::IfThenElseZero(onSecondPlane[channel], value)
                              : hn::IfThenZeroElse(onSecondPlane[channel], value);
        else
            return value;
    }

    const astc::Footprint &footprint;
    size_t count;
    std::array<Color<channels>, astc::maxPixels> pixels;
    std::array<Mask, astc::maxPixels> inSecondPart;
    std::array<Mask, channels> onSecondPlane;
};

/// The mean and the covariance of one part's pixels.
template <size_t channels>
struct Moments
{
    using Matrix = std::array<Color<channels>, channels>;

    template <Layout layout>
    static HWY_INLINE Moments of(const Tiles<channels> &tiles, size_t part)
    {
        // Whole numbers below 2^24, so these sums are exact.
        Floats count = floats(0);
        Color<channels> sum{};
        Matrix products{};
        for (size_t i = 0; i < tiles.count; ++i) {
            count += tiles.template ifInPart<layout>(i, part, floats(1));
            HWY_UNROLL(4)
            for (size_t row = 0; row < channels; ++row) {
                const Floats value = tiles.template ifInPart<layout>(i, part, tiles.pixels[i][row]);
                sum[row] += value;
                for (size_t column = 0; column <= row; ++column)
                    products[row][column] += value * tiles.pixels[i][column];
            }
        }
        Moments moments{.count = count};
        for (size_t row = 0; row < channels; ++row) {
            moments.mean[row] = sum[row] / count;
            for (size_t column = 0; column <= row; ++column) {
                moments.covariance[row][column] = products[row][column] - moments.mean[row] * sum[column];
                moments.covariance[column][row] = moments.covariance[row][column];
            }
        }
        return moments;
    }

    /// As if the masked channels did not vary.
    [[nodiscard]] HWY_INLINE Moments without(const std::array<Mask, channels> &masked) const
    {
        Moments rest = *this;
        for (size_t row = 0; row < channels; ++row) {
            for (size_t column = 0; column < channels; ++column)
                rest.covariance[row][column] =
                    hn::IfThenZeroElse(hn::Or(masked[row], masked[column]), covariance[row][column]);
        }
        return rest;
    }

    /// A unit vector, or zero. It points to the brighter end, as ASTC's endpoint modes want.
    [[nodiscard]] HWY_INLINE Color<channels> axis() const
    {
        Matrix scaled = covariance;
        const Floats scale = inverseOrZero(spread());
        for (Color<channels> &row : scaled) {
            for (Floats &value : row)
                value *= scale;
        }
        Color<channels> direction = axisOfCovariance(scaled);
        const Floats inverse = inverseOrZero(hn::Sqrt(dot(direction, direction)), 1e-6F);
        const Floats factor = choose(direction[0] + direction[1] + direction[2] < floats(0), hn::Neg(inverse), inverse);
        for (Floats &value : direction)
            value *= factor;
        return direction;
    }

    [[nodiscard]] HWY_INLINE Floats spread() const
    {
        Floats sum = covariance[0][0];
        for (size_t c = 1; c < channels; ++c)
            sum += covariance[c][c];
        return sum;
    }

    [[nodiscard]] HWY_INLINE Floats spreadAlong(const Color<channels> &direction) const
    {
        Color<channels> turned;
        for (size_t c = 0; c < channels; ++c)
            turned[c] = dot(covariance[c], direction);
        return dot(turned, direction);
    }

    Floats count;
    Color<channels> mean;
    Matrix covariance;
};

/// For each part, the line along its pixels' principal axis, as far as they reach.
template <size_t channels, Layout layout>
struct IdealLines
{
    HWY_NOINLINE explicit IdealLines(const Tiles<channels> &tiles)
    {
        for (size_t part = 0; part < partsOf(layout); ++part) {
            moments[part] = Moments<channels>::template of<layout>(tiles, part);
            const auto shared =
                layout == Layout::TwoPlanes ? moments[part].without(tiles.onSecondPlane) : moments[part];
            Color<channels> axis = shared.axis();
            offLine += hn::Max(shared.spread() - shared.spreadAlong(axis), floats(0));
            ends[part] = {shared.mean, shared.mean};
            stretch(tiles, part, axis);
        }
        if constexpr (layout == Layout::TwoPlanes) {
            Color<channels> axis;
            for (size_t c = 0; c < channels; ++c)
                axis[c] = hn::IfThenElseZero(tiles.onSecondPlane[c], floats(1));
            stretch(tiles, 0, axis);
        }
    }

    std::array<Moments<channels>, 2> moments;
    std::array<Ends<channels>, 2> ends;
    Floats offLine{}; ///< The error that no weights could mend.

private:
    HWY_INLINE void stretch(const Tiles<channels> &tiles, size_t part, const Color<channels> &axis)
    {
        const Floats origin = dot(moments[part].mean, axis);
        Floats low = floats(0), high = floats(0);
        for (size_t i = 0; i < tiles.count; ++i) {
            const Floats position = tiles.template ifInPart<layout>(i, part, dot(tiles.pixels[i], axis) - origin);
            low = hn::Min(low, position);
            high = hn::Max(high, position);
        }
        for (size_t c = 0; c < channels; ++c) {
            ends[part][0][c] += low * axis[c];
            ends[part][1][c] += high * axis[c];
        }
    }
};

/// Where on its line each pixel would like to be, from 0 to 64, and what a step away from there costs when squared.
struct Wishes
{
    template <Layout layout, size_t channels>
    HWY_NOINLINE void find(const Tiles<channels> &tiles, const std::array<Ends<channels>, 2> &ends, size_t plane)
    {
        std::array<Color<channels>, 2> directions;
        std::array<Floats, 2> origins, costs;
        for (size_t part = 0; part < partsOf(layout); ++part) {
            Color<channels> &direction = directions[part];
            for (size_t c = 0; c < channels; ++c)
                direction[c] = tiles.template ifOnPlane<layout>(c, plane, ends[part][1][c] - ends[part][0][c]);
            const Floats squaredLength = hn::Max(dot(direction, direction), floats(0.01F));
            for (Floats &value : direction)
                value *= floats(64) / squaredLength;
            origins[part] = dot(ends[part][0], direction);
            costs[part] = squaredLength * floats(1.0F / (64 * 64));
        }
        for (size_t i = 0; i < tiles.count; ++i) {
            places[i] = dot(tiles.pixels[i], tiles.template ofPart<layout>(i, directions))
                        - tiles.template ofPart<layout>(i, origins);
            stakes[i] = tiles.template ofPart<layout>(i, costs);
        }
    }

    Plane places;
    Plane stakes;
};

HWY_INLINE Floats weightAtPixel(const astc::WeightGrid &grid, const Plane &weights, size_t pixel)
{
    const auto &taps = grid.weights[pixel];
    const auto tap = [&](size_t corner) { return weights[taps[corner].index] * floats(taps[corner].share); };
    return (tap(0) + tap(1)) + (tap(2) + tap(3));
}

/// The weights, of any value, that come nearest to `places`.
HWY_NOINLINE inline void fitWeights(const astc::WeightGrid &grid, size_t side, const Plane &places, Plane &weights)
{
    // Each pass shrinks the rows and turns them into columns.
    const auto pass = [side](const std::vector<float> &fit, size_t count, size_t rows, const Plane &from, Plane &to)
                          HWY_ATTR {
                              for (size_t row = 0; row < rows; ++row) {
                                  for (size_t weight = 0; weight < count; ++weight) {
                                      Floats sum = count == side ? from[row * side + weight] : floats(0);
                                      for (size_t i = 0; i < side && count < side; i += 2)
                                          sum += from[row * side + i] * floats(fit[weight * side + i])
                                                 + from[row * side + i + 1] * floats(fit[weight * side + i + 1]);
                                      to[weight * rows + row] = sum;
                                  }
                              }
                          };
    Plane turned;
    pass(grid.fits[0], size_t(grid.width), side, places, turned);
    pass(grid.fits[1], size_t(grid.height), size_t(grid.width), turned, weights);
}

/// The lowest and the highest.
HWY_INLINE std::array<Floats, 2> reachOf(const Plane &values, size_t count)
{
    std::array<Floats, 2> reach{values[0], values[0]};
    for (size_t i = 1; i < count; ++i)
        reach = {hn::Min(reach[0], values[i]), hn::Max(reach[1], values[i])};
    return reach;
}

/// `top` is 64 for weights and 255 for colours.
HWY_INLINE Floats nearestIn(const astc::Range &range, Floats value, float top)
{
    const Floats clamped = hn::Clamp(value, floats(0), floats(top));
    return hn::GatherIndex(floatTag, range.nearest.data(), toInts(clamped + clamped));
}

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
