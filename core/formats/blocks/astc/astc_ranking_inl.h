// Estimates what each ASTC mode would lose, so that only the most promising are fitted.
#if defined(KILN_BLOCKS_ASTC_RANKING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_ASTC_RANKING_INL_H
#undef KILN_BLOCKS_ASTC_RANKING_INL_H
#else
#define KILN_BLOCKS_ASTC_RANKING_INL_H
#endif

#include "core/formats/blocks/astc/astc_endpoints_inl.h"
#include "core/formats/blocks/astc/astc_plans.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// It refers to its arguments.
template <size_t channels>
class ModeRanker
{
public:
    struct Candidate
    {
        Floats error;
        Ints mode;
        Ints variant;
    };

    HWY_NOINLINE ModeRanker(Tiles<channels> &tiles, const astc::SearchPlan &plan) : m_tiles(tiles), m_plan(plan)
    {
        for (Candidate &candidate : best)
            candidate = {floats(hugeError), ints(0), ints(0)};
        const IdealLines<channels, Layout::Plain> plain(tiles);
        rank(plain, ints(0), allLanes());
        const Mask isBusy = best[0].error > floats(plan.calmError * float(tiles.count));
        if (hn::AllFalse(floatTag, isBusy))
            return;
        rankDivided<Layout::TwoPlanes>(mostIndependentChannel(plain.moments[0]), isBusy);
        const Mask isStillBusy = hn::And(isBusy, best[0].error > floats(plan.smoothError * float(tiles.count)));
        if (plan.patterns > 0 && !hn::AllFalse(floatTag, isStillBusy))
            rankDivided<Layout::TwoParts>(bestPattern(plain.moments[0], isStillBusy), isStillBusy);
    }

    std::array<Candidate, astc::maxCandidates> best;

private:
    template <Layout layout>
    HWY_INLINE void rankDivided(Ints variants, Mask lanes)
    {
        m_tiles.template divide<layout>(variants);
        rank(IdealLines<channels, layout>(m_tiles), variants, lanes);
    }

    HWY_INLINE void offer(Candidate candidate)
    {
        for (size_t index = 0; index < m_plan.candidates; ++index) {
            const Candidate held = best[index];
            const Mask wins = candidate.error < held.error;
            const auto pick = [wins](const Candidate &yes, const Candidate &no) HWY_ATTR {
                return Candidate{choose(wins, yes.error, no.error), choose(wins, yes.mode, no.mode),
                                 choose(wins, yes.variant, no.variant)};
            };
            best[index] = pick(candidate, held);
            candidate = pick(held, candidate);
        }
    }

    /// What the endpoint modes lose before any rounding.
    struct ColorCosts
    {
        Floats ifGrey;
        Floats ifScaled;
        Floats roundingShare; ///< Short lines are stored more finely, as offsets.
    };

    template <Layout layout>
    [[nodiscard]] HWY_INLINE ColorCosts colorCostsOf(const IdealLines<channels, layout> &lines) const
    {
        ColorCosts costs{};
        Floats longest = floats(0);
        for (size_t part = 0; part < partsOf(layout); ++part) {
            const Ends<channels> &ends = lines.ends[part];
            const Color<channels> &mean = lines.moments[part].mean;
            const auto costAlong = [&](const Color<3> &ray) HWY_ATTR {
                std::array<Color<3>, 2> aside;
                for (size_t end = 0; end < 2; ++end) {
                    const Color<3> color{ends[end][0], ends[end][1], ends[end][2]};
                    const Floats along = dot(color, ray) * inverseOrZero(dot(ray, ray));
                    for (size_t c = 0; c < 3; ++c)
                        aside[end][c] = color[c] - along * ray[c];
                }
                return (dot(aside[0], aside[0]) + dot(aside[0], aside[1]) + dot(aside[1], aside[1]))
                       * lines.moments[part].count * floats(astc::offRayShare);
            };
            costs.ifGrey += costAlong({floats(1), floats(1), floats(1)});
            costs.ifScaled += costAlong({mean[0], mean[1], mean[2]});
            for (size_t c = 0; c < channels; ++c)
                longest = hn::Max(longest, hn::Abs(ends[1][c] - ends[0][c]));
        }
        costs.roundingShare =
            choose(longest < floats(34), floats(astc::offsetRoundingShare), floats(astc::directRoundingShare));
        return costs;
    }

    [[nodiscard]] HWY_INLINE Floats colorError(const astc::Mode &mode, const ColorCosts &costs) const
    {
        const auto rounding = [&](astc::EndpointMode endpoints) HWY_ATTR {
            const astc::Range *range = colorRangeOf(mode, endpoints, channels);
            const float step = range ? 255.0F / float(range->levels - 1) : 0;
            return floats(range ? step * step * float(m_tiles.count * channels) / 18 : 10 * hugeError);
        };
        const Floats plainShare = floats(astc::plainRoundingShare);
        return hn::Min(rounding(astc::Direct) * costs.roundingShare,
                       hn::Min(costs.ifScaled + rounding(astc::Scaled) * plainShare,
                               costs.ifGrey + rounding(astc::Grey) * plainShare));
    }

    /// One plane's unrounded weights on one grid.
    struct GridFit
    {
        HWY_INLINE void find(const astc::WeightGrid &grid, const astc::Footprint &footprint, const Wishes &wishes)
        {
            fitWeights(grid, footprint.side, wishes.places, weights);
            error = floats(0);
            Floats stakes = floats(0);
            for (size_t i = 0; i < footprint.pixels; ++i) {
                stakes += wishes.stakes[i];
                if (!grid.isFull)
                    error += wishes.stakes[i] * squared(weightAtPixel(grid, weights, i) - wishes.places[i]);
            }
            const auto [low, high] = reachOf(weights, grid.count);
            const Floats scale = inverseOrZero(high - low);
            for (size_t j = 0; j < grid.count; ++j)
                weights[j] = (weights[j] - low) * scale;
            wholeStake = stakes * squared(high - low) * floats(1 / float(footprint.pixels));
        }

        [[nodiscard]] HWY_INLINE Floats errorWith(const astc::WeightGrid &grid, int levels) const
        {
            const auto last = float(levels - 1);
            Floats sum = floats(0);
            for (size_t j = 0; j < grid.count; ++j) {
                const Floats index = weights[j] * floats(last);
                sum += squared(index - hn::Round(index)) * floats(grid.stiffness[j]);
            }
            // Fitting the ends again acts like a little more than the levels that there are.
            const float effective = last + astc::refitLevels;
            return error + sum * wholeStake * floats(astc::refitShare / (effective * effective));
        }

        Plane weights;     ///< From 0 to 1.
        Floats error;      ///< Of having fewer weights than pixels.
        Floats wholeStake; ///< What it costs a pixel to be off by 1.
    };

    template <Layout layout>
    HWY_NOINLINE void rank(const IdealLines<channels, layout> &lines, Ints variants, Mask lanes)
    {
        const astc::Footprint &footprint = m_tiles.footprint;
        const ColorCosts colorCosts = colorCostsOf(lines);
        std::array<Wishes, planesOf(layout)> wishes;
        std::array<GridFit, planesOf(layout)> fits;
        for (size_t plane = 0; plane < wishes.size(); ++plane)
            wishes[plane].template find<layout>(m_tiles, lines.ends, plane);
        const astc::WeightGrid *fitted = nullptr;
        for (size_t index = 0; index < footprint.modes.size(); ++index) {
            const astc::Mode &mode = footprint.modes[index];
            if (mode.layout != layout)
                continue;
            Floats error = choose(lanes, lines.offLine + colorError(mode, colorCosts), floats(hugeError));
            if (hn::AllFalse(floatTag, error < best[m_plan.candidates - 1].error))
                continue;
            for (size_t plane = 0; plane < wishes.size(); ++plane) {
                if (fitted != mode.grid)
                    fits[plane].find(*mode.grid, footprint, wishes[plane]);
                error += fits[plane].errorWith(*mode.grid, mode.weights->levels);
            }
            fitted = mode.grid;
            offer({error, ints(int32_t(index)), variants});
        }
    }

    [[nodiscard]] HWY_INLINE Ints mostIndependentChannel(const Moments<channels> &moments) const
    {
        Floats least = floats(hugeError);
        Ints found = ints(0);
        for (size_t c = 0; c < channels; ++c) {
            std::array<Mask, channels> masked;
            for (size_t other = 0; other < channels; ++other)
                masked[other] = hn::FirstN(floatTag, other == c ? laneCount : 0);
            const Moments<channels> rest = moments.without(masked);
            const Floats offLine = rest.spread() - rest.spreadAlong(rest.axis());
            found = choose(offLine < least, ints(int32_t(c)), found);
            least = hn::Min(offLine, least);
        }
        return found;
    }

    /// Cuts the pixels in two across the principal axis, and again across the next, and tries the patterns that are
    /// most like each cut.
    [[nodiscard]] HWY_NOINLINE Ints bestPattern(const Moments<channels> &moments, Mask lanes)
    {
        const Color<channels> axis = moments.axis();
        Moments<channels> aside = moments;
        const Floats along = moments.spreadAlong(axis);
        for (size_t row = 0; row < channels; ++row) {
            for (size_t column = 0; column < channels; ++column)
                aside.covariance[row][column] -= along * axis[row] * axis[column];
        }

        Floats least = floats(hugeError);
        Ints found = ints(0);
        for (const Color<channels> &normal : {axis, aside.axis()}) {
            const auto alike = patternsLike(cutAcross(normal, moments), lanes);
            for (size_t index = 0; index < m_plan.patterns; ++index) {
                const Ints patterns = hn::LoadU(intTag, alike[index].data());
                m_tiles.template divide<Layout::TwoParts>(patterns);
                const auto second = Moments<channels>::template of<Layout::TwoParts>(m_tiles, 1);
                const Floats error = errorOfPart(second) + errorOfPart(restOf(moments, second));
                found = choose(error < least, patterns, found);
                least = hn::Min(error, least);
            }
        }
        return found;
    }

    [[nodiscard]] static HWY_INLINE Moments<channels> restOf(const Moments<channels> &whole,
                                                             const Moments<channels> &part)
    {
        Moments<channels> rest{.count = whole.count - part.count};
        Color<channels> shift;
        for (size_t c = 0; c < channels; ++c)
            shift[c] = part.mean[c] - whole.mean[c];
        const Floats between = part.count * whole.count / rest.count;
        for (size_t row = 0; row < channels; ++row) {
            for (size_t column = 0; column < channels; ++column)
                rest.covariance[row][column] =
                    whole.covariance[row][column] - part.covariance[row][column] - between * shift[row] * shift[column];
        }
        return rest;
    }

    [[nodiscard]] static HWY_INLINE Floats errorOfPart(const Moments<channels> &part)
    {
        return part.spread() - part.spreadAlong(part.axis()) * floats(1 - astc::lostAlongPart);
    }

    /// A bit for each pixel beyond the cut, in two words. The cut lies half way between the means of its sides.
    [[nodiscard]] HWY_INLINE std::array<Ints, 2> cutAcross(const Color<channels> &normal,
                                                           const Moments<channels> &moments) const
    {
        const Floats origin = dot(moments.mean, normal);
        Plane places;
        Floats beyond = floats(0), count = floats(0);
        for (size_t i = 0; i < m_tiles.count; ++i) {
            places[i] = dot(m_tiles.pixels[i], normal) - origin;
            beyond += hn::Max(places[i], floats(0));
            count += hn::IfThenElseZero(places[i] > floats(0), floats(1));
        }
        const Floats cut = beyond * (inverseOrZero(count) - inverseOrZero(moments.count - count)) * floats(0.5F);
        std::array<Ints, 2> bits{ints(0), ints(0)};
        for (size_t i = 0; i < m_tiles.count; ++i)
            bits[i / 32] |= choose(places[i] > cut, ints(int32_t(1U << i % 32)), ints(0));
        return bits;
    }

    /// For each lane, the patterns that differ from its cut in the fewest pixels, whichever part is which.
    [[nodiscard]] HWY_NOINLINE std::array<LaneWords, astc::maxPatterns> patternsLike(const std::array<Ints, 2> &cuts,
                                                                                     Mask lanes) const
    {
        const std::vector<uint64_t> &patterns = m_tiles.footprint.patterns;
        const Ints wanted = choose(lanes, ints(1), ints(0));
        const int half = int(m_tiles.count / 2);
        std::array<LaneWords, astc::maxPatterns> found{};
        for (size_t lane = 0; lane < laneCount; ++lane) {
            if (laneOf(wanted, lane) == 0)
                continue;
            const uint64_t cut = laneOf(cuts[0], lane) | uint64_t(laneOf(cuts[1], lane)) << 32;
            std::array<int, astc::maxPatterns> likenesses{};
            int least = 0;
            for (size_t index = 0; index < patterns.size(); ++index) {
                const int likeness = std::abs(std::popcount(patterns[index] ^ cut) - half);
                if (HWY_LIKELY(likeness <= least))
                    continue;
                size_t place = m_plan.patterns - 1;
                for (; place > 0 && likenesses[place - 1] < likeness; --place) {
                    likenesses[place] = likenesses[place - 1];
                    found[place][lane] = found[place - 1][lane];
                }
                likenesses[place] = likeness;
                found[place][lane] = int32_t(index);
                least = likenesses[m_plan.patterns - 1];
            }
        }
        return found;
    }

    Tiles<channels> &m_tiles;
    const astc::SearchPlan &m_plan;
};

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
