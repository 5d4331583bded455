#include "core/formats/blocks/bc7_format.h"
#include "core/formats/blocks/tile.h"

#include <algorithm>
#include <cstring>

namespace kiln::blocks {
namespace {

using Pixel = std::array<uint8_t, 4>;

constexpr uint32_t alphaByte = 0xff00'0000;

uint64_t littleEndian(const uint8_t *bytes)
{
    uint64_t value = 0;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

/// Widens a value of at least four bits to eight, by repeating its top bits.
uint8_t widen(unsigned value, int bits)
{
    return uint8_t(value << (8 - bits) | value >> (2 * bits - 8));
}

Pixel fromRgb565(unsigned color)
{
    return {widen(color >> 11, 5), widen(color >> 5 & 63, 6), widen(color & 31, 5), 255};
}

void decodeColor(uint64_t block, bool alwaysFourColors, Tile &tile)
{
    const unsigned first = block & 0xffff;
    const unsigned second = block >> 16 & 0xffff;
    const bool fourColors = alwaysFourColors || first > second;
    std::array<Pixel, 4> palette{fromRgb565(first), fromRgb565(second)};
    for (int channel = 0; channel < 4; ++channel) {
        const int a = palette[0][channel];
        const int b = palette[1][channel];
        palette[2][channel] = uint8_t(fourColors ? (2 * a + b) / 3 : (a + b) / 2);
        palette[3][channel] = uint8_t(fourColors ? (a + 2 * b) / 3 : 0);
    }
    for (int pixel = 0; pixel < 16; ++pixel)
        tile[pixel] = std::bit_cast<uint32_t>(palette[block >> (32 + 2 * pixel) & 3]);
}

void decodeChannel(uint64_t block, int channel, Tile &tile)
{
    const int a = int(block & 255);
    const int b = int(block >> 8 & 255);
    std::array<int, 8> palette{a, b, 0, 0, 0, 0, 0, 255};
    if (a > b) {
        for (int step = 1; step < 7; ++step)
            palette[step + 1] = ((7 - step) * a + step * b) / 7;
    } else {
        for (int step = 1; step < 5; ++step)
            palette[step + 1] = ((5 - step) * a + step * b) / 5;
    }
    for (int pixel = 0; pixel < 16; ++pixel)
        tile[pixel] =
            (tile[pixel] & ~(255U << 8 * channel)) | uint32_t(palette[block >> (16 + 3 * pixel) & 7]) << 8 * channel;
}

class BitReader
{
public:
    explicit BitReader(const uint8_t *block) : m_low(littleEndian(block)), m_high(littleEndian(block + 8)) {}

    /// Takes up to 63 bits.
    uint64_t take(int count)
    {
        if (count == 0)
            return 0;
        const uint64_t value = m_low & ((uint64_t(1) << count) - 1);
        m_low = m_low >> count | m_high << (64 - count);
        m_high >>= count;
        return value;
    }

private:
    uint64_t m_low;
    uint64_t m_high;
};

/// Two for each subset.
template <bc7::Mode mode>
std::array<Pixel, 6> readEndpoints(BitReader &bits)
{
    constexpr int count = 2 * mode.subsets;
    constexpr int parityBits = mode.parity == Parity::None ? 0 : 1;
    std::array<Pixel, 6> endpoints{};
#pragma GCC unroll 4
    for (int channel = 0; channel < 4; ++channel) {
        for (int end = 0; end < count; ++end)
            endpoints[end][channel] = uint8_t(bits.take(channel < 3 ? mode.colorBits : mode.alphaBits));
    }
    unsigned parity = 0;
    for (int end = 0; end < count; ++end) {
        if (mode.parity == Parity::Separate || end % 2 == 0)
            parity = unsigned(bits.take(parityBits));
        for (int channel = 0; channel < 4; ++channel) {
            const int width = channel < 3 ? mode.colorBits : mode.alphaBits;
            uint8_t &value = endpoints[end][channel];
            value = width == 0 ? 255 : widen(unsigned(value) << parityBits | parity, width + parityBits);
        }
    }
    return endpoints;
}

template <int subsets, int indexBits>
std::array<uint8_t, 16> readWeights(BitReader &bits, int partition)
{
    uint64_t indices = bits.take(16 * indexBits - subsets);
    unsigned anchors = 0;
    for (int subset = 0; subset < subsets; ++subset)
        anchors |= 1U << bc7::anchorOf(subsets, partition, subset);
    static constexpr auto weightOfIndex = [] {
        std::array<uint8_t, 1 << indexBits> table{};
        for (size_t index = 0; index < table.size(); ++index)
            table[index] = uint8_t(bc7::weightOf(int(index), indexBits));
        return table;
    }();
    std::array<uint8_t, 16> weights{};
    for (int pixel = 0; pixel < 16; ++pixel) {
        const int width = indexBits - int(anchors >> pixel & 1);
        weights[pixel] = weightOfIndex[indices & ((1U << width) - 1)];
        indices >>= width;
    }
    return weights;
}

/// Interpolates all four channels at once, with 16 bits of one word for each.
class Gradient
{
public:
    Gradient() = default;
    Gradient(Pixel first, Pixel second)
        : m_start(64 * spread(first) + 32 * eachChannel), m_step(spread(second) - spread(first))
    {}

    [[nodiscard]] uint32_t at(int weight) const
    {
        const uint64_t channels = (m_start + m_step * weight) >> 6 & 255 * eachChannel;
        return uint32_t(channels | channels >> 24);
    }

private:
    static constexpr uint64_t eachChannel = 0x0001'0001'0001'0001;

    static uint64_t spread(Pixel pixel)
    {
        const uint64_t word = std::bit_cast<uint32_t>(pixel);
        return (word & 0x00ff'00ff) | (word & 0xff00'ff00) << 24;
    }

    uint64_t m_start = 0;
    uint64_t m_step = 0;
};

uint32_t swapWithAlpha(uint32_t pixel, int channel)
{
    const uint32_t difference = (pixel >> 24 ^ pixel >> 8 * channel) & 255;
    return pixel ^ difference << 24 ^ difference << 8 * channel;
}

template <int number>
void decodeBc7Mode(const uint8_t *block, Tile &tile)
{
    constexpr bc7::Mode mode = bc7::modes[number];
    BitReader bits(block);
    bits.take(number + 1);
    const int partition = int(bits.take(mode.partitionBits));
    const int rotation = int(bits.take(mode.rotationBits));
    const bool swapIndices = bits.take(mode.indexSwapBits) != 0;
    const auto endpoints = readEndpoints<mode>(bits);
    auto colorWeights = readWeights<mode.subsets, mode.indexBits>(bits, partition);
    auto alphaWeights = colorWeights;
    if constexpr (mode.secondIndexBits > 0)
        alphaWeights = readWeights<1, mode.secondIndexBits>(bits, 0);
    if (swapIndices)
        std::swap(colorWeights, alphaWeights);

    std::array<Gradient, mode.subsets> gradients;
    for (size_t subset = 0; subset < gradients.size(); ++subset)
        gradients[subset] = Gradient(endpoints[2 * subset], endpoints[2 * subset + 1]);
    for (int pixel = 0; pixel < 16; ++pixel) {
        const Gradient &gradient = gradients[bc7::subsetOf(mode.subsets, partition, pixel)];
        uint32_t color = gradient.at(colorWeights[pixel]);
        if constexpr (mode.secondIndexBits > 0)
            color = swapWithAlpha((color & ~alphaByte) | (gradient.at(alphaWeights[pixel]) & alphaByte),
                                  (rotation + 3) % 4);
        tile[pixel] = color;
    }
}

void decodeBc7(const uint8_t *block, Tile &tile)
{
    static constexpr std::array decoders{decodeBc7Mode<0>, decodeBc7Mode<1>, decodeBc7Mode<2>, decodeBc7Mode<3>,
                                         decodeBc7Mode<4>, decodeBc7Mode<5>, decodeBc7Mode<6>, decodeBc7Mode<7>};
    if (block[0] == 0)
        tile = {}; // A reserved mode, which GPUs show as clear black.
    else
        decoders[std::countr_zero(block[0])](block, tile);
}

Tile decodeBlock(Format format, const uint8_t *block)
{
    Tile tile;
    tile.fill(alphaByte);
    switch (format) {
    case Format::Bc1:
        decodeColor(littleEndian(block), false, tile);
        break;
    case Format::Bc3:
        decodeColor(littleEndian(block + 8), true, tile);
        decodeChannel(littleEndian(block), 3, tile);
        break;
    case Format::Bc4:
        decodeChannel(littleEndian(block), 0, tile);
        break;
    case Format::Bc5:
        decodeChannel(littleEndian(block), 0, tile);
        decodeChannel(littleEndian(block + 8), 1, tile);
        break;
    case Format::Bc7:
        decodeBc7(block, tile);
        break;
    }
    return tile;
}

} // namespace

std::vector<uint8_t> decode(Format format, std::span<const uint8_t> blocks, int width, int height)
{
    if (width <= 0 || height <= 0 || blocks.size() < encodedSize(format, width, height))
        return {};
    const size_t blockBytes = encodedSize(format, 4, 4);
    const size_t rowBytes = size_t(width) * sizeof(Pixel);
    std::vector<uint8_t> rgba(rowBytes * height);
    const uint8_t *block = blocks.data();
    for (size_t top = 0; top < size_t(height); top += 4) {
        const size_t rows = std::min<size_t>(4, height - top);
        for (size_t left = 0; left < size_t(width); left += 4, block += blockBytes) {
            const Tile tile = decodeBlock(format, block);
            const size_t columns = std::min<size_t>(4, width - left);
            for (size_t row = 0; row < rows; ++row) {
                uint8_t *target = &rgba[(top + row) * rowBytes + left * sizeof(Pixel)];
                if (columns == 4) // A constant size spares the call.
                    std::memcpy(target, &tile[4 * row], 4 * sizeof(Pixel));
                else
                    std::memcpy(target, &tile[4 * row], columns * sizeof(Pixel));
            }
        }
    }
    return rgba;
}

} // namespace kiln::blocks
