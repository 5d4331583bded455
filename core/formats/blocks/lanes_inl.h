// Vectors that hold one block in each lane, so that an encoder reads like scalar code and never shuffles.
//
// Two rules make the output the same on every instruction set. Arithmetic keeps to operations that IEEE 754 defines
// exactly: no fused multiply-add, no approximate reciprocal, no NaN. And no lane's result depends on another lane.
//
// Highway includes each *_inl.h once for each instruction set, hence their unusual guards.
#if defined(KILN_BLOCKS_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_LANES_INL_H
#undef KILN_BLOCKS_LANES_INL_H
#else
#define KILN_BLOCKS_LANES_INL_H
#endif

#include "core/formats/blocks/tile.h"

#include <algorithm>
#include <cstring>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<float> floatTag;
inline constexpr hn::ScalableTag<int32_t> intTag;
inline constexpr size_t laneCount = hn::MaxLanes(floatTag);

using Floats = hn::Vec<decltype(floatTag)>;
using Ints = hn::Vec<decltype(intTag)>;
using Mask = hn::Mask<decltype(floatTag)>;

/// Channels run from 0 to 255.
template <size_t channels>
using Color = std::array<Floats, channels>;

template <size_t channels>
using Pixels = std::array<Color<channels>, tilePixels>;

/// Above any block's squared error.
inline constexpr float hugeError = 1e12F;

HWY_INLINE Floats floats(float value)
{
    return hn::Set(floatTag, value);
}

HWY_INLINE Ints ints(int32_t value)
{
    return hn::Set(intTag, value);
}

/// For whole numbers.
HWY_INLINE Ints toInts(Floats value)
{
    return hn::ConvertInRangeTo(intTag, value);
}

HWY_INLINE Mask allLanes()
{
    return hn::FirstN(floatTag, laneCount);
}

HWY_INLINE Mask equals(Ints value, int32_t other)
{
    return hn::RebindMask(floatTag, value == ints(other));
}

HWY_INLINE Mask exceeds(Ints value, int32_t other)
{
    return hn::RebindMask(floatTag, value > ints(other));
}

HWY_INLINE Floats squared(Floats value)
{
    return value * value;
}

HWY_INLINE Floats choose(Mask mask, Floats yes, Floats no)
{
    return hn::IfThenElse(mask, yes, no);
}

HWY_INLINE Ints choose(Mask mask, Ints yes, Ints no)
{
    return hn::IfThenElse(hn::RebindMask(intTag, mask), yes, no);
}

template <typename T, size_t size>
HWY_INLINE std::array<T, size> choose(Mask mask, const std::array<T, size> &yes, const std::array<T, size> &no)
{
    std::array<T, size> chosen;
    for (size_t i = 0; i < size; ++i)
        chosen[i] = choose(mask, yes[i], no[i]);
    return chosen;
}

template <size_t channels>
HWY_INLINE Floats dot(const Color<channels> &a, const Color<channels> &b)
{
    Floats sum = a[0] * b[0];
    for (size_t c = 1; c < channels; ++c)
        sum += a[c] * b[c];
    return sum;
}

HWY_INLINE uint32_t laneOf(const Ints &vector, size_t lane)
{
    uint32_t value = 0;
    std::memcpy(&value, reinterpret_cast<const char *>(&vector) + lane * sizeof value, sizeof value);
    return value;
}

/// A colour as a pixel's word.
template <size_t channels>
HWY_INLINE Ints toWord(const Color<channels> &color)
{
    Ints word = ints(0);
    for (size_t channel = channels; channel-- > 0;)
        word = hn::ShiftLeft<8>(word) | toInts(color[channel]);
    return word;
}

/// Up to `laneCount` tiles, and where their blocks go.
class Batch
{
public:
    void add(const Tile &tile, Block &block)
    {
        for (size_t pixel = 0; pixel < tilePixels; ++pixel)
            m_words[pixel][m_size] = int32_t(tile[pixel]);
        m_blocks[m_size++] = &block;
    }

    void clear() { m_size = 0; }
    [[nodiscard]] size_t size() const { return m_size; }
    [[nodiscard]] Block &block(size_t lane) const { return *m_blocks[lane]; }

    template <size_t channels>
    [[nodiscard]] Pixels<channels> pixels(int firstChannel = 0) const
    {
        Pixels<channels> pixels;
        for (size_t pixel = 0; pixel < tilePixels; ++pixel) {
            Ints word = hn::ShiftRightSame(hn::LoadU(intTag, m_words[pixel].data()), 8 * firstChannel);
            for (Floats &value : pixels[pixel]) {
                value = hn::ConvertTo(floatTag, word & ints(255));
                word = hn::ShiftRight<8>(word);
            }
        }
        return pixels;
    }

private:
    alignas(Ints) std::array<std::array<int32_t, laneCount>, tilePixels> m_words{};
    std::array<Block *, laneCount> m_blocks{};
    size_t m_size = 0;
};

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
