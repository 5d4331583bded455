// Every BC format stores pixels as indices along lines in colour space. This finds one such line.
#if defined(KILN_BLOCKS_LINE_FIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_LINE_FIT_INL_H
#undef KILN_BLOCKS_LINE_FIT_INL_H
#else
#define KILN_BLOCKS_LINE_FIT_INL_H
#endif

#include "core/formats/blocks/pixel_cloud_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// Four bits for each pixel, starting with the lowest.
struct Indices
{
    std::array<Ints, 2> halves;

    HWY_INLINE void include(size_t pixel, Ints index)
    {
        halves[pixel / 8] |= hn::ShiftLeftSame(index, int(pixel % 8 * 4));
    }
    [[nodiscard]] HWY_INLINE uint64_t inLane(size_t lane) const
    {
        return laneOf(halves[0], lane) | uint64_t(laneOf(halves[1], lane)) << 32;
    }
};

template <size_t channels>
struct Line
{
    Endpoints<channels> ends;
    Indices indices; ///< From the first endpoint to the second; zero for pixels that are not members.
    Floats error;    ///< The sum of squares, as decoded.

    HWY_INLINE void keepBetter(const Line &other)
    {
        const Mask better = other.error < error;
        ends = {choose(better, other.ends.colors, ends.colors), choose(better, other.ends.parities, ends.parities)};
        indices.halves = choose(better, other.indices.halves, indices.halves);
        error = hn::Min(other.error, error);
    }
};

/// The colours that a decoder makes from two endpoints.
template <size_t channels>
class Ramp
{
public:
    HWY_INLINE Ramp(const Palette &palette, const Endpoints<channels> &ends)
        : m_last(floats(float(palette.lastIndex))),
          m_unitsPerIndex(floats(float(palette.weightUnit) / float(palette.lastIndex))),
          m_unit(floats(1 / float(palette.weightUnit)))
    {
        for (size_t c = 0; c < channels; ++c) {
            m_direction[c] = ends.colors[1][c] - ends.colors[0][c];
            m_base[c] = ends.colors[0][c] + floats(palette.rounding);
        }
        m_origin = dot(ends.colors[0], m_direction);
        m_scale = m_last / hn::Max(dot(m_direction, m_direction), floats(1));
    }

    [[nodiscard]] HWY_INLINE Floats weight(Floats index) const { return hn::Round(index * m_unitsPerIndex) * m_unit; }

    [[nodiscard]] HWY_INLINE Floats error(Floats index, const Color<channels> &pixel) const
    {
        Color<channels> difference;
        for (size_t c = 0; c < channels; ++c)
            difference[c] = hn::Floor(m_base[c] + m_direction[c] * weight(index)) - pixel[c];
        return dot(difference, difference);
    }

    [[nodiscard]] HWY_INLINE Floats nearestIndex(const Color<channels> &pixel) const
    {
        return hn::Round(project(pixel));
    }

    /// Decoders round their colours, so the nearest index is not always the best.
    [[nodiscard]] HWY_INLINE Floats bestIndex(const Color<channels> &pixel) const
    {
        const Floats below = hn::Min(hn::Floor(project(pixel)), m_last - floats(1));
        const Floats above = below + floats(1);
        return choose(error(above, pixel) < error(below, pixel), above, below);
    }

    /// Sends clear and opaque pixels to their pinned endpoints, unless every index has the same alpha.
    [[nodiscard]] HWY_INLINE Floats keepAlphaExact(Floats index, Floats alpha) const
    {
        const Floats pinned = choose(alpha == floats(255), m_last, hn::IfThenZeroElse(alpha == floats(0), index));
        return choose(m_direction.back() == floats(0), index, pinned);
    }

private:
    [[nodiscard]] HWY_INLINE Floats project(const Color<channels> &pixel) const
    {
        return hn::Clamp((dot(pixel, m_direction) - m_origin) * m_scale, floats(0), m_last);
    }

    Floats m_last;
    Floats m_unitsPerIndex;
    Floats m_unit;
    Color<channels> m_direction;
    Color<channels> m_base;
    Floats m_origin;
    Floats m_scale;
};

/// From each first guess, alternates between the best endpoints for the indices and the best indices for the
/// endpoints. It refers to its arguments, and can fit them to several palettes.
template <size_t channels, Alpha alpha = Alpha::None>
class LineFitter
{
public:
    LineFitter(const Pixels<channels> &pixels, const Members &members)
        : m_pixels(pixels), m_members(members), m_cloud(pixels, members)
    {}

    [[nodiscard]] HWY_NOINLINE Line<channels> fit(const Palette &palette, Effort effort) const
    {
        const Solver solver(palette, m_cloud.pins());
        Line<channels> best{.error = floats(hugeError)};
        for (int start = 0; start < effort.starts; ++start) {
            WeightSums<channels> sums = m_cloud.guessIndices(palette, startMargins[start]);
            for (int round = 1; round < effort.rounds; ++round)
                best.keepBetter(
                    assign<Pass::Summing>(palette, solver.solve(sums, m_cloud.count(), m_cloud.mean()), &sums));
            best.keepBetter(assign<Pass::Quick>(palette, solver.solve(sums, m_cloud.count(), m_cloud.mean())));
        }
        if (effort.polishes > 0)
            best.keepBetter(assign<Pass::Careful>(palette, best.ends));
        for (int sweep = 0; sweep < effort.polishes; ++sweep)
            polish(palette, solver, best);
        return best;
    }

private:
    using Solver = EndpointSolver<channels, alpha>;

    enum class Pass {
        Quick,
        Summing, ///< Also prepares the next round.
        Careful, ///< Takes the best index, not the nearest.
    };

    /// Chooses the indices for these endpoints.
    template <Pass pass>
    HWY_NOINLINE Line<channels> assign(const Palette &palette, const Endpoints<channels> &ends,
                                       WeightSums<channels> *nextSums = nullptr) const
    {
        const Ramp<channels> ramp(palette, ends);
        std::array<Floats, tilePixels> indices;
        for (size_t i = 0; i < tilePixels; ++i) {
            Floats index = pass == Pass::Careful ? ramp.bestIndex(m_pixels[i]) : ramp.nearestIndex(m_pixels[i]);
            if constexpr (alpha == Alpha::Exact)
                index = ramp.keepAlphaExact(index, m_pixels[i].back());
            indices[i] = hn::IfThenElseZero(m_members[i], index);
        }

        Floats error = floats(0);
        WeightSums<channels> sums{};
        for (size_t i = 0; i < tilePixels; ++i) {
            error += hn::IfThenElseZero(m_members[i], ramp.error(indices[i], m_pixels[i]));
            if constexpr (pass == Pass::Summing)
                sums.add(ramp.weight(indices[i]), m_pixels[i]);
        }
        if constexpr (pass == Pass::Summing)
            *nextSums = sums;

        Indices packed{};
        HWY_UNROLL(16)
        for (size_t i = 0; i < tilePixels; ++i)
            packed.include(i, toInts(indices[i]));
        return {ends, packed, error};
    }

    /// Least squares cannot see how the decoder rounds, nor that indices would change; trying can.
    HWY_INLINE void polish(const Palette &palette, const Solver &solver, Line<channels> &best) const
    {
        static constexpr std::array<std::array<int, 2>, 8> moves{
            {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}}};
        for (size_t c = 0; c < channels; ++c) {
            for (const auto &move : moves) {
                Endpoints<channels> ends = best.ends;
                solver.nudge(ends, 0, c, move[0]);
                solver.nudge(ends, 1, c, move[1]);
                best.keepBetter(assign<Pass::Careful>(palette, ends));
            }
        }
    }

    const Pixels<channels> &m_pixels;
    const Members &m_members;
    PixelCloud<channels, alpha> m_cloud;
};

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
