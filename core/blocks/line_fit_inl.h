// Every BC format stores pixels as indices along lines in colour space. This finds one such line.
#if defined(KILN_BLOCKS_LINE_FIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_LINE_FIT_INL_H
#undef KILN_BLOCKS_LINE_FIT_INL_H
#else
#define KILN_BLOCKS_LINE_FIT_INL_H
#endif

#include "core/blocks/endpoints_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// Which pixels a line is for.
using Members = std::array<Mask, tilePixels>;

HWY_INLINE Members allPixels()
{
    Members members;
    for (Mask &member : members)
        member = allLanes();
    return members;
}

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

/// Orders the pixels along their principal axis, then alternates between endpoints and indices.
/// It refers to its arguments, and can fit them to several palettes.
template <size_t channels, Alpha alpha = Alpha::None>
class LineFitter
{
public:
    HWY_NOINLINE LineFitter(const Pixels<channels> &pixels, const Members &members)
        : m_pixels(pixels), m_members(members)
    {
        findMean();
        findPositions(principalAxis());
        if constexpr (alpha == Alpha::Exact)
            findPins();
    }

    [[nodiscard]] HWY_NOINLINE Line<channels> fit(const Palette &palette, Effort effort) const
    {
        const Solver solver(palette, m_pins);
        Line<channels> best{.error = floats(hugeError)};
        for (int start = 0; start < effort.starts; ++start) {
            WeightSums<channels> sums = guess(palette, margins[start]);
            for (int round = 1; round < effort.rounds; ++round)
                best.keepBetter(assign<Pass::Summing>(palette, solver.solve(sums, m_count, m_mean), &sums));
            best.keepBetter(assign<Pass::Quick>(palette, solver.solve(sums, m_count, m_mean)));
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
        Quick,   ///< Takes the index nearest to a pixel's projection.
        Summing, ///< Also prepares the next round.
        Careful, ///< Decodes the indices on both sides of the projection, since palettes are rounded.
    };

    /// How far each start puts the endpoints beyond the outermost pixels, in indices.
    using Margins = std::array<float, 2>;
    static constexpr std::array<Margins, 16> margins{{{-0.17F, -0.17F},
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
                                                      {1.5F, 1.5F}}};

    HWY_INLINE void findMean()
    {
        Floats count = floats(0);
        Color<channels> sum{};
        for (size_t i = 0; i < tilePixels; ++i) {
            count += hn::IfThenElseZero(m_members[i], floats(1));
            for (size_t c = 0; c < channels; ++c)
                sum[c] += hn::IfThenElseZero(m_members[i], m_pixels[i][c]);
        }
        m_count = hn::Max(count, floats(1));
        for (size_t c = 0; c < channels; ++c)
            m_mean[c] = sum[c] / m_count;
    }

    static HWY_INLINE Floats dot(const Color<channels> &a, const Color<channels> &b)
    {
        Floats sum = a[0] * b[0];
        for (size_t c = 1; c < channels; ++c)
            sum += a[c] * b[c];
        return sum;
    }

    [[nodiscard]] HWY_INLINE std::array<Color<channels>, channels> covariance() const
    {
        std::array<Color<channels>, channels> matrix{};
        for (size_t i = 0; i < tilePixels; ++i) {
            Color<channels> offset;
            HWY_UNROLL(4)
            for (size_t row = 0; row < channels; ++row) {
                offset[row] = hn::IfThenElseZero(m_members[i], m_pixels[i][row] - m_mean[row]);
                for (size_t column = 0; column <= row; ++column)
                    matrix[row][column] += offset[row] * offset[column];
            }
        }
        for (size_t row = 0; row < channels; ++row) {
            for (size_t column = 0; column < row; ++column)
                matrix[column][row] = matrix[row][column];
        }
        return matrix;
    }

    /// Power iteration from the channel that varies most. The axis has any length, and points to greater alpha.
    [[nodiscard]] HWY_INLINE Color<channels> principalAxis() const
    {
        if constexpr (channels == 1)
            return {floats(1)};
        const auto matrix = covariance();
        Color<channels> axis = matrix[0];
        Floats greatest = matrix[0][0];
        for (size_t c = 1; c < channels; ++c) {
            axis = choose(matrix[c][c] > greatest, matrix[c], axis);
            greatest = hn::Max(matrix[c][c], greatest);
        }
        // Unnormalised, the values stay below 1e23.
        for (int iteration = 0; iteration < 2; ++iteration) {
            const Color<channels> previous = axis;
            for (size_t c = 0; c < channels; ++c)
                axis[c] = dot(matrix[c], previous);
        }
        if constexpr (alpha == Alpha::Exact) {
            const Mask backwards = axis.back() < floats(0);
            for (Floats &value : axis)
                value = choose(backwards, hn::Neg(value), value);
        }
        return axis;
    }

    HWY_INLINE void findPositions(const Color<channels> &axis)
    {
        const Floats origin = dot(m_mean, axis);
        Floats low = floats(0);
        Floats high = floats(0);
        for (size_t i = 0; i < tilePixels; ++i) {
            m_positions[i] = hn::IfThenElseZero(m_members[i], dot(m_pixels[i], axis) - origin);
            low = hn::Min(low, m_positions[i]);
            high = hn::Max(high, m_positions[i]);
        }
        m_middle = (low + high) * floats(0.5F);
        m_inverseLength = floats(1) / hn::Max(high - low, floats(1e-6F));
    }

    /// Clear pixels get the first endpoint, and opaque ones the second.
    HWY_INLINE void findPins()
    {
        Floats low = floats(255);
        Floats high = floats(0);
        for (size_t i = 0; i < tilePixels; ++i) {
            low = hn::Min(low, choose(m_members[i], m_pixels[i].back(), low));
            high = hn::Max(high, choose(m_members[i], m_pixels[i].back(), high));
        }
        m_pins.values = {low, high};
        for (size_t end = 0; end < 2; ++end)
            m_pins.pinned[end] = hn::Or(m_pins.values[end] == floats(0), m_pins.values[end] == floats(255));
    }

    /// Pixels of one colour get a middle index, where two endpoints give more precision than one.
    [[nodiscard]] HWY_INLINE WeightSums<channels> guess(const Palette &palette, Margins margin) const
    {
        const float last = float(palette.lastIndex);
        const Floats scale = floats(std::max(last - margin[0] - margin[1], 0.5F)) * m_inverseLength;
        const Floats shift = floats((last + margin[0] - margin[1]) / 2) - m_middle * scale;
        WeightSums<channels> sums{};
        for (size_t i = 0; i < tilePixels; ++i) {
            const Floats index = hn::Clamp(hn::Round(m_positions[i] * scale + shift), floats(0), floats(last));
            sums.add(hn::IfThenElseZero(m_members[i], index * floats(1 / last)), m_pixels[i]);
        }
        return sums;
    }

    /// Chooses the indices for these endpoints.
    template <Pass pass>
    HWY_NOINLINE Line<channels> assign(const Palette &palette, const Endpoints<channels> &ends,
                                       WeightSums<channels> *nextSums = nullptr) const
    {
        Color<channels> direction;
        Color<channels> base;
        for (size_t c = 0; c < channels; ++c) {
            direction[c] = ends.colors[1][c] - ends.colors[0][c];
            base[c] = ends.colors[0][c] + floats(palette.rounding);
        }
        const Floats last = floats(float(palette.lastIndex));
        const Floats scale = last / hn::Max(dot(direction, direction), floats(1));
        const Floats origin = dot(ends.colors[0], direction);
        const Floats unitsPerIndex = floats(float(palette.weightUnit) / float(palette.lastIndex));
        const Floats unit = floats(1 / float(palette.weightUnit));
        const auto weightOf = [&](Floats index) HWY_ATTR { return hn::Round(index * unitsPerIndex) * unit; };
        const auto errorOf = [&](Floats weight, const Color<channels> &pixel) HWY_ATTR {
            Color<channels> difference;
            for (size_t c = 0; c < channels; ++c)
                difference[c] = hn::Floor(base[c] + direction[c] * weight) - pixel[c];
            return dot(difference, difference);
        };

        // Short loops, because the processor overlaps only so much of their long chains of dependent operations.
        std::array<Floats, tilePixels> indices;
        for (size_t i = 0; i < tilePixels; ++i) {
            const Floats position = hn::Clamp((dot(m_pixels[i], direction) - origin) * scale, floats(0), last);
            indices[i] = pass == Pass::Careful ? hn::Min(hn::Floor(position), last - floats(1)) : hn::Round(position);
        }
        for (size_t i = 0; i < tilePixels; ++i) {
            if constexpr (pass == Pass::Careful) {
                const Floats above = indices[i] + floats(1);
                const Mask better = errorOf(weightOf(above), m_pixels[i]) < errorOf(weightOf(indices[i]), m_pixels[i]);
                indices[i] = choose(better, above, indices[i]);
            }
            if constexpr (alpha == Alpha::Exact)
                indices[i] = keepAlphaExact(indices[i], last, m_pixels[i].back(), direction.back());
            indices[i] = hn::IfThenElseZero(m_members[i], indices[i]);
        }
        Floats error = floats(0);
        WeightSums<channels> sums{};
        for (size_t i = 0; i < tilePixels; ++i) {
            const Floats weight = weightOf(indices[i]);
            error += hn::IfThenElseZero(m_members[i], errorOf(weight, m_pixels[i]));
            if constexpr (pass == Pass::Summing)
                sums.add(weight, m_pixels[i]);
        }
        if constexpr (pass == Pass::Summing)
            *nextSums = sums;
        Indices packed{};
        HWY_UNROLL(16)
        for (size_t i = 0; i < tilePixels; ++i)
            packed.include(i, toInts(indices[i]));
        return {ends, packed, error};
    }

    static HWY_INLINE Floats keepAlphaExact(Floats index, Floats last, Floats pixelAlpha, Floats alphaChange)
    {
        const Floats pinned =
            choose(pixelAlpha == floats(255), last, hn::IfThenZeroElse(pixelAlpha == floats(0), index));
        return choose(alphaChange == floats(0), index, pinned);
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
    Floats m_count;
    Color<channels> m_mean;
    std::array<Floats, tilePixels> m_positions; ///< Along the principal axis.
    Floats m_middle;
    Floats m_inverseLength;
    AlphaPins m_pins;
};

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
