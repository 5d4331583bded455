// Finds the weights and the ends for one ASTC mode.
#if defined(KILN_BLOCKS_ASTC_FIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_ASTC_FIT_INL_H
#undef KILN_BLOCKS_ASTC_FIT_INL_H
#else
#define KILN_BLOCKS_ASTC_FIT_INL_H
#endif

#include "core/formats/blocks/astc/astc_endpoints_inl.h"
#include "core/formats/blocks/astc/astc_plans.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// Alternates between the best ends for the weights and the best weights for the ends. It refers to its arguments.
template <size_t channels, Layout layout>
class ModeFitter
{
public:
    HWY_NOINLINE ModeFitter(const Tiles<channels> &tiles, const astc::Mode &mode, int rounds)
        : m_tiles(tiles), m_mode(mode), m_grid(*mode.grid), m_lines(tiles), m_ends(m_lines.ends)
    {
        for (size_t plane = 0; plane < planes; ++plane)
            guessWeights(plane);
        for (int round = 0; round < rounds; ++round) {
            storeEnds();
            for (size_t plane = 0; plane < planes; ++plane) {
                m_wishes.find<layout>(m_tiles, m_ends, plane);
                roundWeights(plane);
            }
        }
        measure();
    }

    [[nodiscard]] float errorOf(size_t lane) const
    {
        return std::bit_cast<float>(laneOf(hn::BitCast(intTag, m_error), lane));
    }

    HWY_INLINE void copyOut(size_t lane, astc::Encoding &encoding) const
    {
        const auto byteOf = [lane](const Floats &values) HWY_ATTR {
            float value = 0;
            std::memcpy(&value, reinterpret_cast<const char *>(&values) + lane * sizeof value, sizeof value);
            return uint8_t(value);
        };
        encoding.mode = &m_mode;
        encoding.endpointMode = laneOf(m_endpointMode, lane);
        const size_t values = 2 * (encoding.endpointMode / 4 + 1);
        for (size_t index = 0; index < parts * values; ++index)
            encoding.colors[index] = byteOf(m_stored[index >= values].values[index >= values ? index - values : index]);
        for (size_t index = 0; index < planes * m_grid.count; ++index)
            encoding.weights[index] = byteOf(m_weights[index % planes][index / planes]);
    }

private:
    static constexpr size_t parts = partsOf(layout), planes = planesOf(layout);

    HWY_INLINE void guessWeights(size_t plane)
    {
        Plane &weights = m_weights[plane];
        m_wishes.find<layout>(m_tiles, m_ends, plane);
        fitWeights(m_grid, m_tiles.footprint.side, m_wishes.places, weights);
        // The outermost weights go a little beyond the first and the last level.
        const auto [low, high] = reachOf(weights, m_grid.count);
        const float margin = astc::startMargin * 64 / float(m_mode.weights->levels - 1);
        const Floats scale = floats(64 + 2 * margin) * inverseOrZero(high - low);
        const Floats shift = floats(32) - (low + high) * floats(0.5F) * scale;
        for (size_t j = 0; j < m_grid.count; ++j)
            weights[j] = weights[j] * scale + shift;
        for (size_t i = 0; i < m_tiles.count; ++i)
            m_wishes.places[i] = m_wishes.places[i] * scale + shift;
        roundWeights(plane);
    }

    /// Gives each weight in turn the level that suits its pixels best, so that it makes up for those before it.
    HWY_NOINLINE void roundWeights(size_t plane)
    {
        Plane &weights = m_weights[plane], &spread = m_spread[plane];
        if (m_grid.isFull) {
            for (size_t i = 0; i < m_tiles.count; ++i) {
                weights[i] = nearestIn(*m_mode.weights, m_wishes.places[i], 64);
                spread[i] = weights[i] * floats(1.0F / 64);
            }
            return;
        }
        Plane &misses = m_wishes.places;
        for (size_t i = 0; i < m_tiles.count; ++i)
            misses[i] -= weightAtPixel(m_grid, weights, i);
        // Neighbours wait for each other's result, so every other weight goes first.
        for (size_t j = 0, done = 0; done < m_grid.count; ++done, j = j + 2 < m_grid.count ? j + 2 : 1) {
            Floats pull = floats(0), stiffness = floats(parts == 1 ? m_grid.stiffness[j] : 0);
            for (const auto &[pixel, share] : m_grid.pixels[j]) {
                const Floats stake = parts == 1 ? floats(share) : floats(share) * m_wishes.stakes[pixel];
                pull += stake * misses[pixel];
                if constexpr (parts == 2)
                    stiffness += stake * floats(share);
            }
            const Floats rounded = nearestIn(*m_mode.weights, weights[j] + pull / stiffness, 64);
            const Floats step = rounded - weights[j];
            weights[j] = rounded;
            for (const auto &[pixel, share] : m_grid.pixels[j])
                misses[pixel] -= step * floats(share);
        }
        for (size_t i = 0; i < m_tiles.count; ++i)
            spread[i] = hn::Floor(weightAtPixel(m_grid, weights, i) + floats(0.5F)) * floats(1.0F / 64);
    }

    [[nodiscard]] HWY_INLINE ErrorBowl<channels> bowlOf(size_t part) const
    {
        std::array<WeightSums<channels>, planes> sums{};
        for (size_t plane = 0; plane < planes; ++plane) {
            for (size_t i = 0; i < m_tiles.count; ++i)
                sums[plane].add(m_tiles.template ifInPart<layout>(i, part, m_spread[plane][i]), m_tiles.pixels[i]);
        }
        ErrorBowl<channels> bowl;
        const Moments<channels> &moments = m_lines.moments[part];
        for (size_t c = 0; c < channels; ++c) {
            bowl.setChannel(c, ofPlane(c, sums.front().weights, sums.back().weights),
                            ofPlane(c, sums.front().squaredWeights, sums.back().squaredWeights),
                            ofPlane(c, sums.front().weightedColors[c], sums.back().weightedColors[c]), moments.count,
                            moments.mean[c]);
        }
        return bowl;
    }

    [[nodiscard]] HWY_INLINE Floats ofPlane(size_t channel, Floats first, Floats second) const
    {
        if constexpr (planes == 2)
            return choose(m_tiles.onSecondPlane[channel], second, first);
        else
            return first;
    }

    HWY_NOINLINE void storeEnds()
    {
        std::array<ErrorBowl<channels>, parts> bowls;
        for (size_t part = 0; part < parts; ++part)
            bowls[part] = bowlOf(part);
        const astc::Range *direct = colorRangeOf(m_mode, astc::Direct, channels);
        // Grey always fits, and is never refused.
        Floats least = floats(hugeError);
        for (const astc::EndpointMode endpoints : {astc::Grey, astc::Direct, astc::Offset, astc::Scaled}) {
            const astc::Range *range = colorRangeOf(m_mode, endpoints, channels);
            const bool hasNothingToAdd =
                direct && direct->levels == 256 && (endpoints == astc::Offset || endpoints == astc::Scaled);
            if (!range || hasNothingToAdd)
                continue;
            std::array<StoredLine<channels>, parts> lines;
            Floats cost = floats(0);
            for (size_t part = 0; part < parts; ++part) {
                lines[part] = LineStorer<channels>(bowls[part], *range).store(endpoints);
                cost += lines[part].cost;
            }
            const Mask wins = endpoints == astc::Grey ? allLanes() : cost < least;
            least = hn::Min(cost, least);
            m_endpointMode = choose(wins, ints(int32_t(withChannels(endpoints, channels))), m_endpointMode);
            for (size_t part = 0; part < parts; ++part)
                m_stored[part].take(wins, lines[part]);
        }
        for (size_t part = 0; part < parts; ++part)
            m_ends[part] = m_stored[part].ends;
    }

    HWY_INLINE void measure()
    {
        m_error = floats(0);
        for (size_t c = 0; c < channels; ++c) {
            std::array<Floats, 2> starts, rises;
            for (size_t part = 0; part < parts; ++part) {
                starts[part] = m_ends[part][0][c] + floats(0.5F);
                rises[part] = m_ends[part][1][c] - m_ends[part][0][c];
            }
            for (size_t i = 0; i < m_tiles.count; ++i) {
                const Floats weight = ofPlane(c, m_spread.front()[i], m_spread.back()[i]);
                const Floats value =
                    m_tiles.template ofPart<layout>(i, starts) + m_tiles.template ofPart<layout>(i, rises) * weight;
                m_error += squared(hn::Floor(value) - m_tiles.pixels[i][c]);
            }
        }
    }

    const Tiles<channels> &m_tiles;
    const astc::Mode &m_mode;
    const astc::WeightGrid &m_grid;
    IdealLines<channels, layout> m_lines;
    std::array<Ends<channels>, 2> m_ends;
    std::array<StoredLine<channels>, 2> m_stored{};
    Ints m_endpointMode{};
    Wishes m_wishes;
    std::array<Plane, planes> m_weights;
    std::array<Plane, planes> m_spread; ///< Each pixel's weight, from 0 to 1.
    Floats m_error;
};

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
