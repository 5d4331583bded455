// Chooses the endpoints that suit a given set of indices, among those that a format can store.
#if defined(KILN_BLOCKS_ENDPOINTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_ENDPOINTS_INL_H
#undef KILN_BLOCKS_ENDPOINTS_INL_H
#else
#define KILN_BLOCKS_ENDPOINTS_INL_H
#endif

#include "core/formats/blocks/lanes_inl.h"
#include "core/formats/blocks/palette.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// Whether the last channel is an alpha whose values of 0 and 255 must decode exactly.
enum class Alpha { None, Exact };

/// Two colours as the decoder sees them, widened to eight bits.
template <size_t channels>
struct Endpoints
{
    std::array<Color<channels>, 2> colors;
    std::array<Floats, 2> parities;
};

/// The values that one channel of an endpoint can take.
class Grid
{
public:
    Grid() = default;
    Grid(int bits, Parity parity)
    {
        const float stride = parity == Parity::None ? 1 : 2;
        const float top = float((1 << bits) - 1);
        // Widening repeats a code's top bits below it.
        m_widening = float((256 << bits) + 256) / float(1 << 2 * bits);
        m_spacing = stride * m_widening;
        m_codesPerValue = top / 255 / stride;
        m_lastCode = (top + 1) / stride - 1;
    }

    [[nodiscard]] float spacing() const { return m_spacing; }

    [[nodiscard]] HWY_INLINE Floats nearest(Floats value, Floats parity) const
    {
        const Floats code = hn::Round(value * floats(m_codesPerValue) - parity * floats(0.5F));
        return hn::Floor(hn::Clamp(code, floats(0), floats(m_lastCode)) * floats(m_spacing)
                         + parity * floats(m_widening));
    }

private:
    float m_widening;
    float m_spacing;
    float m_codesPerValue;
    float m_lastCode;
};

/// Sums over a line's pixels, where a pixel's weight is the second endpoint's share of it.
template <size_t channels>
struct WeightSums
{
    Floats weights;
    Floats squaredWeights;
    Color<channels> weightedColors;

    HWY_INLINE void add(Floats weight, const Color<channels> &color)
    {
        weights += weight;
        squaredWeights += squared(weight);
        for (size_t c = 0; c < channels; ++c)
            weightedColors[c] += weight * color[c];
    }
};

/// The alpha that each endpoint must have, in the lanes where it has no choice.
struct AlphaPins
{
    std::array<Mask, 2> pinned;
    std::array<Floats, 2> values;
};

template <size_t channels, Alpha alpha>
class EndpointSolver
{
public:
    EndpointSolver(const Palette &palette, const AlphaPins &pins) : m_parity(palette.parity), m_pins(pins)
    {
        for (size_t c = 0; c < channels; ++c)
            m_grids[c] = Grid(palette.bits[c], palette.parity);
    }

    /// Least squares, then the storable endpoints that add the least error to it.
    [[nodiscard]] Endpoints<channels> solve(const WeightSums<channels> &sums, Floats count,
                                            const Color<channels> &mean) const
    {
        const Bowl bowl = bowlOf(sums, count, mean);
        return m_parity == Parity::None ? quantizeChannels(bowl) : quantizeWithParities(bowl);
    }

    /// Moves one channel of one endpoint by whole steps of its grid.
    void nudge(Endpoints<channels> &ends, size_t end, size_t c, int steps) const
    {
        const Floats moved = ends.colors[end][c] + floats(float(steps) * m_grids[c].spacing());
        ends.colors[end][c] = storable(moved, end, c, ends.parities[end]);
    }

private:
    /// The error is a quadratic function of the endpoints, with the same shape in every channel.
    struct Bowl
    {
        std::array<Color<channels>, 2> bottom;
        std::array<Floats, 2> steepness;
        Floats coupling;
        std::array<Floats, 2> compensation; ///< How far an endpoint should move against the other's offset.
    };

    static HWY_INLINE Bowl bowlOf(const WeightSums<channels> &sums, Floats count, const Color<channels> &mean)
    {
        const Floats tiny = floats(1.0F / 1024); // Above float error, and below the spread of any two weights.
        const Floats meanWeight = sums.weights / count;
        const Floats spread = sums.squaredWeights - sums.weights * meanWeight;
        // When all pixels have one index, both ends go to the mean.
        const Floats inverseSpread = hn::IfThenElseZero(spread > tiny, floats(1) / hn::Max(spread, tiny));
        Bowl bowl;
        for (size_t c = 0; c < channels; ++c) {
            const Floats slope = (sums.weightedColors[c] - sums.weights * mean[c]) * inverseSpread;
            bowl.bottom[0][c] = mean[c] - slope * meanWeight;
            bowl.bottom[1][c] = bowl.bottom[0][c] + slope;
        }
        bowl.coupling = sums.weights - sums.squaredWeights;
        bowl.steepness = {count - sums.weights - bowl.coupling + tiny, sums.squaredWeights + tiny};
        bowl.compensation = {bowl.coupling / bowl.steepness[0], bowl.coupling / bowl.steepness[1]};
        return bowl;
    }

    [[nodiscard]] bool allowsParities(int first, int second) const
    {
        return m_parity == Parity::Separate
               || (first == second && (m_parity == Parity::Shared || (first == 1) == (m_parity == Parity::Odd)));
    }

    [[nodiscard]] HWY_INLINE Floats storable(Floats value, size_t end, size_t c, Floats parity) const
    {
        if (alpha == Alpha::Exact && c == channels - 1)
            value = choose(m_pins.pinned[end], m_pins.values[end], value);
        return m_grids[c].nearest(value, parity);
    }

    struct Quantized
    {
        std::array<Floats, 2> values;
        Floats cost; ///< The error that it adds.
    };

    /// Rounds the `lead` end, and lets the other make up for it.
    HWY_INLINE Quantized quantize(const Bowl &bowl, size_t c, size_t lead, const std::array<Floats, 2> &parities) const
    {
        const size_t other = 1 - lead;
        std::array<Floats, 2> values;
        values[lead] = storable(bowl.bottom[lead][c], lead, c, parities[lead]);
        const Floats leadOffset = values[lead] - bowl.bottom[lead][c];
        values[other] =
            storable(bowl.bottom[other][c] - leadOffset * bowl.compensation[other], other, c, parities[other]);
        const Floats otherOffset = values[other] - bowl.bottom[other][c];
        const Floats shared = (bowl.coupling + bowl.coupling) * otherOffset;
        return {values, leadOffset * (bowl.steepness[lead] * leadOffset + shared)
                            + bowl.steepness[other] * squared(otherOffset)};
    }

    /// Without parity bits, each channel chooses its own lead.
    [[nodiscard]] HWY_INLINE Endpoints<channels> quantizeChannels(const Bowl &bowl) const
    {
        Endpoints<channels> ends{};
        HWY_UNROLL(4)
        for (size_t c = 0; c < channels; ++c) {
            const Quantized first = quantize(bowl, c, 0, ends.parities);
            const Quantized second = quantize(bowl, c, 1, ends.parities);
            for (size_t end = 0; end < 2; ++end)
                ends.colors[end][c] = choose(second.cost < first.cost, second.values[end], first.values[end]);
        }
        return ends;
    }

    [[nodiscard]] HWY_INLINE Endpoints<channels> quantizeWithParities(const Bowl &bowl) const
    {
        Endpoints<channels> best{};
        Floats bestCost = floats(hugeError);
        HWY_UNROLL(4)
        for (int pair = 0; pair < 4; ++pair) {
            if (!allowsParities(pair & 1, pair >> 1))
                continue;
            Endpoints<channels> ends;
            ends.parities = {floats(float(pair & 1)), floats(float(pair >> 1))};
            Floats cost = floats(0);
            HWY_UNROLL(4)
            for (size_t c = 0; c < channels; ++c) {
                const Quantized quantized = quantize(bowl, c, 0, ends.parities);
                ends.colors[0][c] = quantized.values[0];
                ends.colors[1][c] = quantized.values[1];
                cost += quantized.cost;
            }
            const Mask better = hn::And(cost < bestCost, keepsPins(ends));
            bestCost = choose(better, cost, bestCost);
            best = {choose(better, ends.colors, best.colors), choose(better, ends.parities, best.parities)};
        }
        return best;
    }

    /// A parity bit of 0 rules out an alpha of 255, and one of 1 an alpha of 0.
    [[nodiscard]] HWY_INLINE Mask keepsPins(const Endpoints<channels> &ends) const
    {
        Mask kept = allLanes();
        for (size_t end = 0; end < 2 && alpha == Alpha::Exact; ++end)
            kept = hn::AndNot(hn::And(m_pins.pinned[end], ends.colors[end].back() != m_pins.values[end]), kept);
        return kept;
    }

    std::array<Grid, channels> m_grids;
    Parity m_parity;
    const AlphaPins &m_pins;
};

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
