#include "core/blocks/block_codec.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace kiln::blocks {
namespace {

using Pixel = std::array<int, 4>;
using Tile = std::array<Pixel, 16>;

int dot(const Pixel &a, const Pixel &b, const Pixel &origin, int channels)
{
    int sum = 0;
    for (int channel = 0; channel < channels; ++channel)
        sum += (a[channel] - origin[channel]) * (b[channel] - origin[channel]);
    return sum;
}

std::array<Pixel, 2> farthestPair(const Tile &tile, int channels)
{
    std::array<Pixel, 2> ends{tile[0], tile[0]};
    for (int end : {0, 1})
        ends[end] = std::ranges::max(tile, {}, [&](const Pixel &p) { return dot(p, p, ends[1 - end], channels); });
    return ends;
}

uint64_t stepOf(const Pixel &pixel, const std::array<Pixel, 2> &ends, int channels, int steps)
{
    const int length = std::max(1, dot(ends[1], ends[1], ends[0], channels));
    return std::clamp((dot(pixel, ends[1], ends[0], channels) * steps + length / 2) / length, 0, steps);
}

uint64_t encodeColor(const Tile &tile, bool cutOut)
{
    cutOut = cutOut && std::ranges::any_of(tile, [](const Pixel &p) { return p[3] < 128; });
    const auto pack = [](const Pixel &p) { return uint64_t(p[0] >> 3 << 11 | p[1] >> 2 << 5 | p[2] >> 3); };
    auto ends = farthestPair(tile, 3);
    if ((pack(ends[0]) > pack(ends[1])) == cutOut)
        std::swap(ends[0], ends[1]);
    uint64_t block = pack(ends[0]) | pack(ends[1]) << 16;
    const int steps = pack(ends[0]) > pack(ends[1]) ? 3 : 2;
    for (int i = 0; i < 16; ++i) {
        const uint64_t step = stepOf(tile[i], ends, 3, steps);
        block |= (cutOut && tile[i][3] < 128 ? 3 : step == 0 ? 0 : int(step) == steps ? 1 : step + 1) << (32 + 2 * i);
    }
    return block;
}

uint64_t encodeChannel(const Tile &tile, int channel)
{
    const auto [low, high] = std::ranges::minmax(tile, {}, [&](const Pixel &p) { return p[channel]; });
    uint64_t block = high[channel] | low[channel] << 8;
    for (int i = 0; i < 16; ++i) {
        const uint64_t step = stepOf({tile[i][channel]}, {{{high[channel]}, {low[channel]}}}, 1, 7);
        block |= (step == 0 ? 0 : step == 7 ? 1 : step + 1) << (16 + 3 * i);
    }
    return block;
}

std::array<uint64_t, 2> encodeBc7(const Tile &tile)
{
    auto ends = farthestPair(tile, 4);
    if (stepOf(tile[0], ends, 4, 15) > 7)
        std::swap(ends[0], ends[1]);
    std::array<uint64_t, 2> block{64,
                                  uint64_t(ends[1][3] & 1) | std::min<uint64_t>(7, stepOf(tile[0], ends, 4, 15)) << 1};
    for (int i = 0; i < 8; ++i)
        block[0] |= uint64_t(ends[i % 2][i / 2] >> 1) << (7 + 7 * i);
    block[0] |= uint64_t(ends[0][3] & 1) << 63;
    for (int i = 1; i < 16; ++i)
        block[1] |= stepOf(tile[i], ends, 4, 15) << (4 * i);
    return block;
}

std::array<uint64_t, 2> encodeBlock(Format format, const Tile &tile)
{
    if (format == Format::Bc1)
        return {encodeColor(tile, true)};
    if (format == Format::Bc3)
        return {encodeChannel(tile, 3), encodeColor(tile, false)};
    if (format == Format::Bc7)
        return encodeBc7(tile);
    return {encodeChannel(tile, 0), encodeChannel(tile, 1)};
}

} // namespace

size_t encodedSize(Format format, int width, int height)
{
    if (width <= 0 || height <= 0)
        return 0;
    const size_t blockBytes = format == Format::Bc1 || format == Format::Bc4 ? 8 : 16;
    return ((size_t(width) + 3) / 4) * ((size_t(height) + 3) / 4) * blockBytes;
}

std::vector<uint8_t> encode(Format format, Quality, std::span<const uint8_t> rgba, int width, int height, int)
{
    if (width <= 0 || height <= 0 || rgba.size() / 4 / width < size_t(height))
        return {};
    std::vector<uint8_t> blocks(encodedSize(format, width, height));
    const size_t blockBytes = encodedSize(format, 4, 4);
    uint8_t *block = blocks.data();
    for (int top = 0; top < height; top += 4) {
        for (int left = 0; left < width; left += 4, block += blockBytes) {
            Tile tile;
            for (int i = 0; i < 16; ++i) {
                const size_t at = size_t(std::min(top + i / 4, height - 1)) * width + std::min(left + i % 4, width - 1);
                std::copy_n(&rgba[4 * at], 4, tile[i].begin());
            }
            std::memcpy(block, encodeBlock(format, tile).data(), blockBytes);
        }
    }
    return blocks;
}

} // namespace kiln::blocks
