// Ranks BC7's partitions and rotations without fitting lines, by how far pixels spread around the best ones.
#if defined(KILN_BLOCKS_BC7_RANKING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_BC7_RANKING_INL_H
#undef KILN_BLOCKS_BC7_RANKING_INL_H
#else
#define KILN_BLOCKS_BC7_RANKING_INL_H
#endif

#include "core/formats/blocks/bc7_format.h"
#include "core/formats/blocks/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// The few choices, out of at most 64, with the least estimated error.
class Ranking
{
public:
    static constexpr int capacity = 16;

    explicit Ranking(int size) : m_size(size)
    {
        for (int rank = 0; rank < size; ++rank)
            m_keys[rank] = floats(hugeError);
    }

    /// The choice rides in the estimate's lowest bits, so that an insertion sort needs only Min and Max.
    HWY_INLINE void add(int choice, Floats estimate)
    {
        const Ints bits = hn::BitCast(intTag, hn::Max(estimate, floats(0)) + floats(1));
        Floats key = hn::BitCast(floatTag, (bits & ints(~63)) | ints(choice));
        for (int rank = 0; rank < m_size; ++rank) {
            const Floats worse = hn::Max(key, m_keys[rank]);
            m_keys[rank] = hn::Min(key, m_keys[rank]);
            key = worse;
        }
    }

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] HWY_INLINE Ints choice(int rank) const { return hn::BitCast(intTag, m_keys[rank]) & ints(63); }

private:
    std::array<Floats, capacity> m_keys;
    int m_size;
};

/// The variance of some pixels around a line, in the units of squared error.
struct Spread
{
    Floats across; ///< No index can represent this part.
    Floats along;

    /// The shares are tuned, and lie below theory because the search finds better indices than rounding does.
    [[nodiscard]] HWY_INLINE Floats error(int indexBits) const
    {
        return across + along * floats(indexBits == 2 ? 0.035F : 0.008F);
    }

    HWY_INLINE Spread operator+(const Spread &other) const { return {across + other.across, along + other.along}; }
};

/// Sums of channels and of their products. They are whole numbers below 2^24, so they add and subtract exactly.
template <size_t channels>
struct Moments
{
    std::array<Floats, channels + channels *(channels + 1) / 2> sums;

    static constexpr size_t product(size_t row, size_t column) { return channels + row * (row + 1) / 2 + column; }

    static HWY_INLINE Moments of(const Color<channels> &pixel)
    {
        Moments moments;
        HWY_UNROLL(4)
        for (size_t row = 0; row < channels; ++row) {
            moments.sums[row] = pixel[row];
            for (size_t column = 0; column <= row; ++column)
                moments.sums[product(row, column)] = pixel[row] * pixel[column];
        }
        return moments;
    }

    HWY_INLINE void operator+=(const Moments &other)
    {
        HWY_UNROLL(14)
        for (size_t i = 0; i < sums.size(); ++i)
            sums[i] += other.sums[i];
    }

    HWY_INLINE void operator-=(const Moments &other)
    {
        HWY_UNROLL(14)
        for (size_t i = 0; i < sums.size(); ++i)
            sums[i] -= other.sums[i];
    }

    [[nodiscard]] HWY_INLINE Floats covariance(size_t row, size_t column, int count) const
    {
        return sums[product(row, column)] - sums[row] * floats(1 / float(count)) * sums[column];
    }

    /// The covariance's Frobenius norm stands in for its greatest eigenvalue. They agree where it matters, which
    /// is when the pixels lie near a line.
    [[nodiscard]] HWY_INLINE Spread spread(int count, size_t skippedChannel = channels) const
    {
        Floats trace = floats(0);
        Floats diagonal = floats(0);
        Floats offDiagonal = floats(0);
        HWY_UNROLL(4)
        for (size_t row = 0; row < channels; ++row) {
            if (row == skippedChannel)
                continue;
            trace += covariance(row, row, count);
            diagonal += squared(covariance(row, row, count));
            for (size_t column = 0; column < row; ++column) {
                if (column != skippedChannel)
                    offDiagonal += squared(covariance(row, column, count));
            }
        }
        const Floats along = hn::Sqrt(diagonal + offDiagonal + offDiagonal);
        // Two of the pixels can sit on the endpoints.
        return {trace - along, along * floats(1 - 2 / float(count))};
    }
};

template <size_t channels>
class Estimator
{
public:
    using Spreads = std::array<Spread, bc7::partitionCount>;

    explicit Estimator(const Pixels<channels> &pixels)
    {
        for (size_t i = 0; i < tilePixels; ++i) {
            m_pixels[i] = Moments<channels>::of(pixels[i]);
            m_whole += m_pixels[i];
        }
    }

    /// Fills in the first `count` partitions.
    HWY_NOINLINE void measurePartitions(int subsets, int count, Spreads &spreads) const
    {
        for (int partition = 0; partition < count; ++partition) {
            Moments<channels> rest = m_whole;
            int restCount = tilePixels;
            Spread spread{};
            for (int subset = 1; subset < subsets; ++subset) {
                const uint32_t members = bc7::subsetMap(subsets, partition) >> (subset - 1) & 0x5555'5555;
                Moments<channels> moments{};
                for (uint32_t left = members; left != 0; left &= left - 1)
                    moments += m_pixels[std::countr_zero(left) / 2];
                spread = spread + moments.spread(std::popcount(members));
                rest -= moments;
                restCount -= std::popcount(members);
            }
            spreads[partition] = spread + rest.spread(restCount);
        }
    }

    /// Ranks the colour channels by how much a line of their own would help.
    [[nodiscard]] Ranking rankLoneChannels(int size) const
    {
        Ranking ranking(size);
        HWY_UNROLL(3)
        for (size_t c = 0; c < 3; ++c) {
            const Floats variance = m_whole.covariance(c, c, tilePixels);
            ranking.add(int(c), m_whole.spread(tilePixels, c).error(2) + Spread{floats(0), variance}.error(3));
        }
        return ranking;
    }

private:
    std::array<Moments<channels>, tilePixels> m_pixels;
    Moments<channels> m_whole{};
};

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
