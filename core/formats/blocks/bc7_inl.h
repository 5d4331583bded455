// Searches BC7's modes for the one that suits each tile.
#if defined(KILN_BLOCKS_BC7_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_BC7_INL_H
#undef KILN_BLOCKS_BC7_INL_H
#else
#define KILN_BLOCKS_BC7_INL_H
#endif

#include "core/formats/blocks/bc7_ranking_inl.h"
#include "core/formats/blocks/block_packing.h"
#include "core/formats/blocks/line_fit_inl.h"
#include "core/formats/blocks/search_plans.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// Bc7Fields for each lane, with their error.
struct Candidate
{
    Floats error;
    Ints mode;
    Ints choice; ///< The partition, or the channel that has a line of its own.
    Ints swapIndices;
    std::array<std::array<Ints, 2>, 3> ends;
    Indices colorIndices;
    Indices alphaIndices;

    HWY_NOINLINE void keepBetter(const Candidate &other)
    {
        const Mask better = other.error < error;
        error = hn::Min(other.error, error);
        mode = choose(better, other.mode, mode);
        choice = choose(better, other.choice, choice);
        swapIndices = choose(better, other.swapIndices, swapIndices);
        ends = choose(better, other.ends, ends);
        colorIndices.halves = choose(better, other.colorIndices.halves, colorIndices.halves);
        alphaIndices.halves = choose(better, other.alphaIndices.halves, alphaIndices.halves);
    }

    [[nodiscard]] HWY_INLINE Bc7Fields inLane(size_t lane) const
    {
        Bc7Fields fields{.mode = int(laneOf(mode, lane)),
                         .swapIndices = laneOf(swapIndices, lane) != 0,
                         .colorIndices = colorIndices.inLane(lane),
                         .alphaIndices = alphaIndices.inLane(lane)};
        fields.partition = int(laneOf(choice, lane));
        fields.rotation = (fields.partition + 1) % 4; // The format counts alpha, red, green, blue.
        for (size_t subset = 0; subset < ends.size(); ++subset)
            fields.ends[subset] = {laneOf(ends[subset][0], lane), laneOf(ends[subset][1], lane)};
        return fields;
    }
};

constexpr Palette bc7Palette(int bits, Parity parity, int indexBits)
{
    const int width = parity == Parity::None ? bits : bits + 1;
    return {{width, width, width, width}, parity, (1 << indexBits) - 1, 64, 0.5F};
}

HWY_INLINE Members membersOf(int subsets, Ints partition, int subset)
{
    if (subsets == 1)
        return allPixels();
    const auto &maps = subsets == 2 ? bc7::twoSubsets : bc7::threeSubsets;
    Ints map = hn::GatherIndex(intTag, reinterpret_cast<const int32_t *>(maps.data()), partition);
    Members members;
    for (Mask &member : members) {
        member = equals(map & ints(3), subset);
        map = hn::ShiftRight<2>(map);
    }
    return members;
}

/// Opaque tiles are searched with three channels, and the rest with four.
template <size_t channels>
class Bc7Search
{
public:
    Bc7Search(const Batch &batch, const Bc7Plan &plan)
        : m_pixels(batch.pixels<channels>()), m_estimator(m_pixels), m_plan(plan)
    {}

    [[nodiscard]] Candidate run()
    {
        if (m_plan.tries[6] > 0)
            m_best = fitSubsets(6, ints(0), m_plan.finish);
        tryLoneChannels();
        tryPartitions(2, m_plan.partitionsOfTwo);
        tryPartitions(3, m_plan.partitionsOfThree);
        return m_best;
    }

private:
    static constexpr Alpha alpha = channels == 4 ? Alpha::Exact : Alpha::None;
    static constexpr int32_t impliedAlpha = channels == 4 ? 0 : int32_t(0xff00'0000);

    /// Surveys the ranked choices, and spends the real effort on each lane's best.
    template <typename Fit>
    HWY_INLINE void tryRanked(const Ranking &ranking, Fit fit)
    {
        Ints choice = ranking.choice(0);
        if (ranking.size() > 1) {
            Candidate surveyed = fit(choice, m_plan.survey);
            for (int rank = 1; rank < ranking.size(); ++rank)
                surveyed.keepBetter(fit(ranking.choice(rank), m_plan.survey));
            m_best.keepBetter(surveyed);
            choice = surveyed.choice;
        }
        m_best.keepBetter(fit(choice, m_plan.finish));
    }

    void tryPartitions(int subsets, int count)
    {
        typename Estimator<channels>::Spreads spreads;
        m_estimator.measurePartitions(subsets, count, spreads);
        for (int number = 0; number < int(bc7::modes.size()); ++number) {
            const bc7::Mode &mode = bc7::modes[number];
            if (mode.subsets != subsets || m_plan.tries[number] == 0)
                continue;
            Ranking ranking(m_plan.tries[number]);
            for (int partition = 0; partition < std::min(count, 1 << mode.partitionBits); ++partition)
                ranking.add(partition, spreads[partition].error(mode.indexBits));
            tryRanked(ranking, [&](Ints choice, Effort effort) HWY_ATTR { return fitSubsets(number, choice, effort); });
        }
    }

    void tryLoneChannels()
    {
        if constexpr (channels == 4)
            m_best.keepBetter(fitApart<Alpha::None, Alpha::Exact>(ints(3), m_plan.finish));
        if (m_plan.loneChannels > 0) {
            tryRanked(m_estimator.rankLoneChannels(m_plan.loneChannels), [&](Ints choice, Effort effort) HWY_ATTR {
                return fitApart<alpha, Alpha::None>(choice, effort);
            });
        }
    }

    /// Every mode but 4 and 5: one line for each subset.
    [[nodiscard]] HWY_NOINLINE Candidate fitSubsets(int number, Ints partition, Effort effort) const
    {
        const bc7::Mode &mode = bc7::modes[number];
        const Parity parity = channels == 3 && mode.alphaBits > 0 ? Parity::Odd : mode.parity;
        const Palette palette = bc7Palette(mode.colorBits, parity, mode.indexBits);
        Candidate candidate{.mode = ints(number), .choice = partition};
        for (int subset = 0; subset < mode.subsets; ++subset) {
            const Members members = membersOf(mode.subsets, partition, subset);
            const Line<channels> line = LineFitter<channels, alpha>(m_pixels, members).fit(palette, effort);
            candidate.error += line.error;
            for (size_t i = 0; i < 2; ++i) {
                candidate.ends[subset][i] = toWord(line.ends.colors[i]) | ints(impliedAlpha);
                candidate.colorIndices.halves[i] |= line.indices.halves[i];
            }
        }
        return candidate;
    }

    /// Modes 4 and 5: one line for the `lone` channel, and one for the others, which stay in their order.
    template <Alpha othersAlpha, Alpha loneAlpha>
    [[nodiscard]] HWY_NOINLINE Candidate fitApart(Ints lone, Effort effort) const
    {
        Pixels<channels - 1> others;
        Pixels<1> alone;
        for (size_t i = 0; i < tilePixels; ++i) {
            alone[i][0] = m_pixels[i].back();
            for (size_t c = 0; c < channels - 1; ++c) {
                others[i][c] = choose(exceeds(lone, int(c)), m_pixels[i][c], m_pixels[i][c + 1]);
                alone[i][0] = choose(equals(lone, int(c)), m_pixels[i][c], alone[i][0]);
            }
        }
        const Members members = allPixels();
        const LineFitter<channels - 1, othersAlpha> othersFitter(others, members);
        const LineFitter<1, loneAlpha> loneFitter(alone, members);

        Candidate best{.error = floats(hugeError)};
        for (const int number : {5, 4}) {
            const bc7::Mode &mode = bc7::modes[number];
            for (int swap = 0; swap < m_plan.tries[number]; ++swap) {
                const std::array indexBits{mode.indexBits, mode.secondIndexBits};
                const auto colors = othersFitter.fit(bc7Palette(mode.colorBits, Parity::None, indexBits[swap]), effort);
                const auto single =
                    loneFitter.fit(bc7Palette(mode.alphaBits, Parity::None, indexBits[1 - swap]), effort);
                Candidate candidate{.error = colors.error + single.error,
                                    .mode = ints(number),
                                    .choice = lone,
                                    .swapIndices = ints(swap),
                                    .colorIndices = colors.indices,
                                    .alphaIndices = single.indices};
                for (size_t end = 0; end < 2; ++end)
                    candidate.ends[0][end] = rotated(colors.ends.colors[end], single.ends.colors[end][0], lone);
                best.keepBetter(candidate);
            }
        }
        return best;
    }

    /// The format has the lone channel and alpha trade places.
    static HWY_INLINE Ints rotated(const Color<channels - 1> &others, Floats loneValue, Ints lone)
    {
        const Floats alphaValue = channels == 4 ? others.back() : floats(255);
        Color<4> stored{alphaValue, alphaValue, alphaValue, loneValue};
        for (size_t c = 0; c < 3; ++c) {
            if (c < others.size())
                stored[c] = choose(exceeds(lone, int(c)), others[c], stored[c]);
            if (c > 0)
                stored[c] = choose(exceeds(lone, int(c) - 1), stored[c], others[c - 1]);
        }
        return toWord(stored);
    }

    Pixels<channels> m_pixels;
    Estimator<channels> m_estimator;
    Candidate m_best{.error = floats(hugeError)};
    const Bc7Plan &m_plan;
};

template <size_t channels>
void encodeBc7(const Batch &batch, const Bc7Plan &plan)
{
    const Candidate best = Bc7Search<channels>(batch, plan).run();
    for (size_t lane = 0; lane < batch.size(); ++lane)
        batch.block(lane) = packBc7(best.inLane(lane));
}

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
