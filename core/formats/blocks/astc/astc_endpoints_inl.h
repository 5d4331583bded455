// Chooses how to store the ends of an ASTC block's lines.
#if defined(KILN_BLOCKS_ASTC_ENDPOINTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_ASTC_ENDPOINTS_INL_H
#undef KILN_BLOCKS_ASTC_ENDPOINTS_INL_H
#else
#define KILN_BLOCKS_ASTC_ENDPOINTS_INL_H
#endif

#include "core/formats/blocks/astc/astc_lines_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// For given weights, a line's error is a quadratic function of its ends.
template <size_t channels>
struct ErrorBowl
{
    HWY_INLINE void setChannel(size_t c, Floats weights, Floats squaredWeights, Floats weightedColor, Floats count,
                               Floats mean)
    {
        const Floats tiny = floats(1.0F / 1024);
        const Floats meanWeight = weights / count;
        const Floats slope = (weightedColor - weights * mean) * inverseOrZero(squaredWeights - weights * meanWeight);
        bottom[0][c] = mean - slope * meanWeight;
        bottom[1][c] = bottom[0][c] + slope;
        coupling[c] = weights - squaredWeights;
        steepness[0][c] = count - weights - coupling[c] + tiny;
        steepness[1][c] = squaredWeights + tiny;
        for (size_t end = 0; end < 2; ++end)
            compensation[end][c] = coupling[c] / steepness[end][c];
    }

    /// The best value for one end, given the other's.
    [[nodiscard]] HWY_INLINE Floats bestBeside(size_t end, size_t c, Floats other) const
    {
        return bottom[end][c] - (other - bottom[1 - end][c]) * compensation[end][c];
    }

    /// The best value for the end that is stored first, knowing that the other cannot leave the range.
    [[nodiscard]] HWY_INLINE Floats bestAlone(size_t end, size_t c) const
    {
        return bestBeside(end, c, hn::Clamp(bottom[1 - end][c], floats(0), floats(255)));
    }

    [[nodiscard]] HWY_INLINE Floats costOf(const Ends<channels> &ends) const
    {
        Floats cost = floats(0);
        for (size_t c = 0; c < channels; ++c) {
            const Floats first = ends[0][c] - bottom[0][c], second = ends[1][c] - bottom[1][c];
            cost += first * (steepness[0][c] * first + (coupling[c] + coupling[c]) * second)
                    + steepness[1][c] * squared(second);
        }
        return cost;
    }

    Ends<channels> bottom;
    Ends<channels> steepness;
    Ends<channels> compensation;
    Color<channels> coupling;
};

template <size_t channels>
struct StoredLine
{
    HWY_INLINE void take(Mask where, const StoredLine &other)
    {
        ends = choose(where, other.ends, ends);
        values = choose(where, other.values, values);
        cost = choose(where, other.cost, cost);
    }

    Ends<channels> ends;                     ///< As decoded.
    std::array<Floats, 2 * channels> values; ///< In the block's order.
    Floats cost;                             ///< The error that storing adds.
};

/// ASTC's ways to store a line, each as near to the bottom of a bowl as it gets. It refers to its arguments.
template <size_t channels>
class LineStorer
{
public:
    LineStorer(const ErrorBowl<channels> &bowl, const astc::Range &range) : m_bowl(bowl), m_range(range) {}

    [[nodiscard]] HWY_NOINLINE StoredLine<channels> store(astc::EndpointMode mode) const
    {
        if (mode == astc::Grey || mode == astc::Scaled)
            return mode == astc::Grey ? grey() : scaled();
        StoredLine<channels> best = pairs(mode, false, 0);
        const auto offer = [&](Mask where, const StoredLine<channels> &other)
                               HWY_ATTR { best.take(hn::And(where, other.cost < best.cost), other); };
        // Ends of equal brightness may round into the order that means something else.
        if (const Mask isRefused = best.cost == floats(hugeError);
            mode == astc::Direct && !hn::AllFalse(floatTag, isRefused))
            offer(isRefused, pairs(mode, false, 70.0F / float(m_range.levels)));
        if (m_range.levels < 256)
            offer(allLanes(), pairs(mode, true, 0));
        return best;
    }

private:
    [[nodiscard]] HWY_INLINE Floats nearest(Floats value) const { return nearestIn(m_range, value, 255); }

    /// Two values for each channel. If the first are the brighter, a decoder swaps the ends and moves red and green
    /// half way to blue, which doubles their precision near grey.
    [[nodiscard]] HWY_NOINLINE StoredLine<channels> pairs(astc::EndpointMode mode, bool contracts, float apart) const
    {
        const size_t lead = contracts ? 1 : 0;
        const Floats half = floats(0.5F);
        StoredLine<channels> line;
        Floats rise = floats(0);
        Mask isValid = allLanes();
        for (size_t c = channels; c-- > 0;) {
            const bool isContracted = contracts && c < 2;
            const auto widened = [&](size_t end, Floats value) HWY_ATTR {
                return isContracted ? value + value - line.ends[end][2] + half : value;
            };
            const auto decoded = [&](size_t end, Floats value) HWY_ATTR {
                return isContracted ? hn::Floor((value + line.ends[end][2]) * half) : value;
            };
            const Floats push = floats(c < 3 ? apart : 0);
            Floats first = widened(lead, m_bowl.bestAlone(lead, c) - push), second;
            // With an offset, the first value has seven bits of the base, and the second its eighth and six of the
            // offset.
            const Floats top = hn::IfThenElseZero(first >= floats(127.5F), floats(128));
            line.values[2 * c] = nearest(mode == astc::Offset ? (first - top) * floats(2) + half : first);
            first = mode == astc::Offset ? hn::Floor(line.values[2 * c] * half) + top : line.values[2 * c];
            line.ends[lead][c] = decoded(lead, first);

            const Floats wanted = widened(1 - lead, m_bowl.bestBeside(1 - lead, c, line.ends[lead][c]) + push);
            if (mode == astc::Offset) {
                const Floats offset =
                    hn::Round(hn::Clamp(hn::Clamp(wanted, floats(0), floats(255)) - first, floats(-32), floats(31)));
                line.values[2 * c + 1] =
                    nearest(top + choose(offset < floats(0), offset + floats(64), offset) * floats(2) + half);
                const Floats field = hn::Floor((line.values[2 * c + 1] - top) * half);
                second = first + choose(field > floats(31), field - floats(64), field);
                isValid = hn::And(isValid, hn::And(hn::And(field >= floats(0), field < floats(64)),
                                                   hn::And(second >= floats(0), second <= floats(255))));
            } else {
                second = line.values[2 * c + 1] = nearest(wanted);
            }
            line.ends[1 - lead][c] = decoded(1 - lead, second);
            if (c < 3)
                rise += second - first;
        }
        isValid = hn::And(isValid, contracts ? rise < floats(0) : rise >= floats(0));
        line.cost = choose(isValid, m_bowl.costOf(line.ends), floats(hugeError));
        return line;
    }

    HWY_INLINE void finishWithAlpha(StoredLine<channels> &line, size_t index) const
    {
        if constexpr (channels == 4) {
            line.ends[0][3] = line.values[index] = nearest(m_bowl.bestAlone(0, 3));
            line.ends[1][3] = line.values[index + 1] = nearest(m_bowl.bestBeside(1, 3, line.ends[0][3]));
        }
        line.cost = m_bowl.costOf(line.ends);
    }

    [[nodiscard]] HWY_INLINE StoredLine<channels> grey() const
    {
        StoredLine<channels> line{};
        for (size_t end = 0; end < 2; ++end) {
            Floats sum = floats(0);
            for (size_t c = 0; c < 3; ++c)
                sum += end == 0 ? m_bowl.bestAlone(0, c) : m_bowl.bestBeside(1, c, line.values[0]);
            line.values[end] = nearest(sum * floats(1.0F / 3));
            for (size_t c = 0; c < 3; ++c)
                line.ends[end][c] = line.values[end];
        }
        finishWithAlpha(line, 2);
        return line;
    }

    /// The bright end, and the share of it that the dark end is.
    [[nodiscard]] HWY_INLINE StoredLine<channels> scaled() const
    {
        const auto shareOf = [](const Ends<channels> &ends) HWY_ATTR {
            const Color<3> dark{ends[0][0], ends[0][1], ends[0][2]}, bright{ends[1][0], ends[1][1], ends[1][2]};
            return hn::Clamp(dot(dark, bright) * inverseOrZero(dot(bright, bright)), floats(0), floats(1));
        };
        StoredLine<channels> line{};
        const Floats share = shareOf(m_bowl.bottom);
        for (size_t c = 0; c < 3; ++c) {
            const Floats ofDark = m_bowl.steepness[0][c] * share + m_bowl.coupling[c];
            const Floats ofBright = m_bowl.coupling[c] * share + m_bowl.steepness[1][c];
            line.values[c] = nearest((ofDark * m_bowl.bottom[0][c] + ofBright * m_bowl.bottom[1][c])
                                     * inverseOrZero(ofDark * share + ofBright, 1e-6F));
            line.ends[1][c] = line.values[c];
            line.ends[0][c] = m_bowl.bestBeside(0, c, line.values[c]) + floats(0.5F);
        }
        line.values[3] = nearest(shareOf(line.ends) * floats(256));
        for (size_t c = 0; c < 3; ++c)
            line.ends[0][c] = hn::Floor(line.values[c] * line.values[3] * floats(1.0F / 256));
        finishWithAlpha(line, 4);
        return line;
    }

    const ErrorBowl<channels> &m_bowl;
    const astc::Range &m_range;
};

constexpr uint32_t withChannels(astc::EndpointMode mode, size_t channels)
{
    return uint32_t(mode) + (channels == 4 ? 4 : 0);
}

HWY_INLINE const astc::Range *colorRangeOf(const astc::Mode &mode, astc::EndpointMode endpoints, size_t channels)
{
    return mode.colors[withChannels(endpoints, channels) / 4 + 1];
}

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
