// What can be known about a line before its palette is.
#if defined(KILN_BLOCKS_PIXEL_CLOUD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_PIXEL_CLOUD_INL_H
#undef KILN_BLOCKS_PIXEL_CLOUD_INL_H
#else
#define KILN_BLOCKS_PIXEL_CLOUD_INL_H
#endif

#include "core/formats/blocks/endpoints_inl.h"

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

/// Power iteration from the channel that varies most. The axis has any length.
template <size_t channels>
HWY_INLINE Color<channels> axisOfCovariance(const std::array<Color<channels>, channels> &matrix)
{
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
    return axis;
}

/// Some pixels of a tile, ordered along their principal axis. It refers to its arguments.
template <size_t channels, Alpha alpha>
class PixelCloud
{
public:
    HWY_NOINLINE PixelCloud(const Pixels<channels> &pixels, const Members &members)
        : m_pixels(pixels), m_members(members)
    {
        findMean();
        findPositions(principalAxis());
        if constexpr (alpha == Alpha::Exact)
            findPins();
    }

    [[nodiscard]] HWY_INLINE Floats count() const { return m_count; }
    [[nodiscard]] const Color<channels> &mean() const { return m_mean; }
    [[nodiscard]] const AlphaPins &pins() const { return m_pins; }

    /// Deals out indices by position along the axis.
    /// Pixels of one colour get a middle index, where two endpoints give more precision than one.
    [[nodiscard]] HWY_INLINE WeightSums<channels> guessIndices(const Palette &palette, Margins margin) const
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

private:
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

    /// It has any length, and points to greater alpha.
    [[nodiscard]] HWY_INLINE Color<channels> principalAxis() const
    {
        if constexpr (channels == 1)
            return {floats(1)};
        Color<channels> axis = axisOfCovariance(covariance());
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

    const Pixels<channels> &m_pixels;
    const Members &m_members;
    Floats m_count;
    Color<channels> m_mean;
    std::array<Floats, tilePixels> m_positions;
    Floats m_middle;
    Floats m_inverseLength;
    AlphaPins m_pins;
};

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
