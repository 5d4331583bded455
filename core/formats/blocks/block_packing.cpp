#include "core/formats/blocks/block_packing.h"

#include "core/formats/blocks/bc7_format.h"

#include <algorithm>

namespace kiln::blocks {
namespace {

constexpr uint64_t eachPixel = 0x1111'1111'1111'1111;

constexpr uint64_t lowBits(int count)
{
    return (uint64_t(1) << count) - 1;
}

/// Closes the gaps between indices of fewer than four bits, joining neighbours in pairs.
template <int bits>
uint64_t squeeze(uint64_t indices)
{
    int gap = 4 - bits;
    int width = 4;
    for (const uint64_t lower :
         {0x0f0f'0f0f'0f0f'0f0fULL, 0x00ff'00ff'00ff'00ffULL, 0x0000'ffff'0000'ffffULL, 0xffff'ffffULL}) {
        indices = (indices & lower) | (indices >> width & lower) << (width - gap);
        gap *= 2;
        width *= 2;
    }
    return indices;
}

/// Replaces each index with its digit in `codes`, whose lowest hexadecimal digit is for index 0.
uint64_t recode(uint64_t indices, uint32_t codes)
{
    uint64_t recoded = 0;
    for (int shift = 0; shift < 64; shift += 4)
        recoded |= uint64_t(codes >> 4 * (indices >> shift & 7) & 7) << shift;
    return recoded;
}

uint64_t toRgb565(uint32_t pixel)
{
    return (pixel >> 3 & 31) << 11 | (pixel >> 10 & 63) << 5 | (pixel >> 19 & 31);
}

class BitWriter
{
public:
    /// `value` must fit in `count` bits.
    void put(uint64_t value, int count)
    {
        if (count == 0)
            return;
        m_block[m_position / 64] |= value << m_position % 64;
        if (m_position < 64 && m_position + count > 64)
            m_block[1] |= value >> (64 - m_position);
        m_position += count;
    }

    [[nodiscard]] Block block() const { return m_block; }

private:
    Block m_block{};
    int m_position = 0;
};

/// For each count of subsets, partition and subset, a 1 in the index of each of its pixels.
constexpr auto subsetPixels = [] {
    std::array<std::array<std::array<uint64_t, 3>, bc7::partitionCount>, 3> table{};
    for (int subsets = 1; subsets <= 3; ++subsets) {
        for (int partition = 0; partition < bc7::partitionCount; ++partition) {
            for (int pixel = 0; pixel < tilePixels; ++pixel)
                table[subsets - 1][partition][bc7::subsetOf(subsets, partition, pixel)] |= uint64_t(1) << 4 * pixel;
        }
    }
    return table;
}();

/// Reverses each line whose anchor has its top bit set, in the given bytes of the endpoints, and drops those bits.
template <int subsets, int bits>
uint64_t anchored(uint64_t indices, int partition, std::array<EndpointPair, 3> &ends, uint32_t bytes)
{
    std::array<int, subsets> anchors;
    for (int subset = 0; subset < subsets; ++subset) {
        anchors[subset] = bc7::anchorOf(subsets, partition, subset);
        const uint32_t reverse = indices >> (4 * anchors[subset] + bits - 1) & 1;
        indices ^= subsetPixels[subsets - 1][partition][subset] * lowBits(bits) * reverse;
        const uint32_t difference = (ends[subset][0] ^ ends[subset][1]) & bytes * reverse;
        ends[subset] = {ends[subset][0] ^ difference, ends[subset][1] ^ difference};
    }
    if constexpr (subsets == 3)
        anchors = {0, std::min(anchors[1], anchors[2]), std::max(anchors[1], anchors[2])};
    uint64_t packed = squeeze<bits>(indices);
    for (int subset = subsets - 1; subset >= 0; --subset) {
        const uint64_t below = lowBits(bits * anchors[subset] + bits - 1);
        packed = (packed & below) | (packed >> 1 & ~below);
    }
    return packed;
}

template <int number>
Block packBc7Mode(const Bc7Fields &fields)
{
    constexpr bc7::Mode mode = bc7::modes[number];
    auto ends = fields.ends;
    uint64_t first = 0;
    uint64_t second = 0;
    if constexpr (mode.secondIndexBits == 0) {
        first = anchored<mode.subsets, mode.indexBits>(fields.colorIndices, fields.partition, ends, ~0U);
    } else {
        const bool swap = fields.swapIndices;
        const uint32_t firstBytes = swap ? 0xff00'0000 : 0x00ff'ffff;
        first = anchored<1, mode.indexBits>(swap ? fields.alphaIndices : fields.colorIndices, 0, ends, firstBytes);
        second =
            anchored<1, mode.secondIndexBits>(swap ? fields.colorIndices : fields.alphaIndices, 0, ends, ~firstBytes);
    }

    BitWriter writer;
    writer.put(1U << number, number + 1);
    writer.put(fields.partition, mode.partitionBits);
    writer.put(fields.rotation, mode.rotationBits);
    writer.put(fields.swapIndices, mode.indexSwapBits);
#pragma GCC unroll 4
    for (int channel = 0; channel < 4; ++channel) {
        const int bits = channel < 3 ? mode.colorBits : mode.alphaBits;
#pragma GCC unroll 6
        for (int end = 0; end < 2 * mode.subsets; ++end)
            writer.put((ends[end / 2][end % 2] >> 8 * channel & 255) >> (8 - bits), bits);
    }
    if constexpr (mode.parity != Parity::None) {
        for (int end = 0; end < 2 * mode.subsets; end += mode.parity == Parity::Shared ? 2 : 1)
            writer.put(ends[end / 2][end % 2] >> (7 - mode.colorBits) & 1, 1);
    }
    writer.put(first, tilePixels * mode.indexBits - mode.subsets);
    if constexpr (mode.secondIndexBits > 0)
        writer.put(second, tilePixels * mode.secondIndexBits - 1);
    return writer.block();
}

/// For each value, the 7-bit endpoints whose index 1 of 4 gives it exactly.
constexpr auto solidEndpoints = [] {
    std::array<std::array<uint8_t, 2>, 256> table{};
    const int weight = bc7::weightOf(1, 2);
    for (int first = 0; first < 128; ++first) {
        for (int second = std::max(first - 2, 0); second <= std::min(first + 2, 127); ++second) {
            const int a = first << 1 | first >> 6;
            const int b = second << 1 | second >> 6;
            table[((64 - weight) * a + weight * b + 32) >> 6] = {uint8_t(a), uint8_t(b)};
        }
    }
    return table;
}();

} // namespace

uint64_t packBc1(EndpointPair ends, uint64_t indices, bool threeColors)
{
    const uint64_t a = toRgb565(ends[0]);
    const uint64_t b = toRgb565(ends[1]);
    // The order of the endpoints tells the decoder how many colours there are. Equal ones mean three.
    if (threeColors)
        return std::min(a, b) | std::max(a, b) << 16 | squeeze<2>(recode(indices, a <= b ? 0x3120 : 0x3021)) << 32;
    // The same as recoding 0, 1, 2, 3 as 0, 2, 3, 1, which is too slow for the fastest encoder.
    const uint64_t upper = indices >> 1 & eachPixel;
    const uint64_t codes = ((indices & eachPixel) ^ upper) << 1 | (upper ^ eachPixel * (a < b));
    return std::max(a, b) | std::min(a, b) << 16 | (a == b ? 0 : squeeze<2>(codes) << 32);
}

uint64_t packBc4(EndpointPair ends, uint64_t indices, bool sixValues)
{
    const auto [a, b] = ends;
    // As in BC1, the order of the endpoints selects the palette.
    if (sixValues)
        return std::min(a, b) | std::max(a, b) << 8
               | squeeze<3>(recode(indices, a <= b ? 0x7615'4320 : 0x7602'3451)) << 16;
    const uint32_t codes = a > b ? 0x1765'4320 : a < b ? 0x0234'5671 : 0;
    return std::max(a, b) | std::min(a, b) << 8 | squeeze<3>(recode(indices, codes)) << 16;
}

Block packBc7(const Bc7Fields &fields)
{
    static constexpr std::array packers{packBc7Mode<0>, packBc7Mode<1>, packBc7Mode<2>, packBc7Mode<3>,
                                        packBc7Mode<4>, packBc7Mode<5>, packBc7Mode<6>, packBc7Mode<7>};
    return packers[fields.mode](fields);
}

Block solidBc7(uint32_t pixel)
{
    Bc7Fields fields{.mode = 5, .colorIndices = eachPixel};
    for (int end = 0; end < 2; ++end) {
        fields.ends[0][end] = pixel & 0xff00'0000;
        for (int shift = 0; shift < 24; shift += 8)
            fields.ends[0][end] |= uint32_t(solidEndpoints[pixel >> shift & 255][end]) << shift;
    }
    return packBc7(fields);
}

} // namespace kiln::blocks
