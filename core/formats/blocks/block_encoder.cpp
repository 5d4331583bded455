#include "core/formats/blocks/tile.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <thread>

namespace kiln::blocks {
namespace {

constexpr size_t pixelBytes = 4;

/// Threads take this many tiles at a time: few enough to stay in the cache and to share the work evenly.
constexpr size_t tilesPerRun = 256;

/// Small images, such as the last mipmaps, are not worth starting threads for.
constexpr size_t leastRunsPerThread = 4;

struct Image
{
    const uint8_t *rgba;
    size_t width;
    size_t height;

    /// Past the image's edge, a tile repeats the last column or row.
    void copyTile(size_t left, size_t top, Tile &tile) const
    {
        for (size_t y = 0; y < 4; ++y) {
            const uint8_t *row = rgba + std::min(top + y, height - 1) * width * pixelBytes;
            if (left + 4 <= width) {
                std::memcpy(&tile[4 * y], row + left * pixelBytes, 4 * pixelBytes);
                continue;
            }
            for (size_t x = 0; x < 4; ++x)
                std::memcpy(&tile[4 * y + x], row + std::min(left + x, width - 1) * pixelBytes, pixelBytes);
        }
    }
};

/// Fills `output` with the blocks from number `first` on. A tile that repeats the one before it, as in the empty
/// parts of a sprite sheet, is encoded once.
void encodeRun(Format format, Quality quality, const Image &image, size_t first, std::span<uint8_t> output)
{
    const size_t blockBytes = encodedSize(format, 4, 4);
    const size_t count = output.size() / blockBytes;
    const size_t tilesPerRow = (image.width + 3) / 4;

    std::array<Tile, tilesPerRun> tiles;
    std::array<size_t, tilesPerRun> tileOf;
    size_t distinct = 0;
    size_t left = first % tilesPerRow * 4;
    size_t top = first / tilesPerRow * 4;
    for (size_t i = 0; i < count; ++i) {
        image.copyTile(left, top, tiles[distinct]);
        if (distinct == 0 || tiles[distinct][0] != tiles[distinct - 1][0] || tiles[distinct] != tiles[distinct - 1])
            ++distinct;
        tileOf[i] = distinct - 1;
        left += 4;
        if (left >= image.width) {
            left = 0;
            top += 4;
        }
    }

    std::array<Block, tilesPerRun> blocks;
    encodeTiles(format, quality, std::span(tiles).first(distinct), blocks);
    for (size_t word = 0; word < blockBytes / sizeof(uint64_t); ++word) {
        for (size_t i = 0; i < count; ++i)
            std::memcpy(&output[i * blockBytes + word * sizeof(uint64_t)], &blocks[tileOf[i]][word], sizeof(uint64_t));
    }
}

} // namespace

size_t encodedSize(Format format, int width, int height)
{
    if (width <= 0 || height <= 0)
        return 0;
    const size_t blockBytes = format == Format::Bc1 || format == Format::Bc4 ? 8 : 16;
    return ((size_t(width) + 3) / 4) * ((size_t(height) + 3) / 4) * blockBytes;
}

std::vector<uint8_t> encode(Format format, Quality quality, std::span<const uint8_t> rgba, int width, int height,
                            int threads)
{
    if (width <= 0 || height <= 0 || rgba.size() / pixelBytes / width < size_t(height))
        return {};
    const Image image{rgba.data(), size_t(width), size_t(height)};
    std::vector<uint8_t> output(encodedSize(format, width, height));
    const size_t runBytes = tilesPerRun * encodedSize(format, 4, 4);
    const size_t runs = (output.size() + runBytes - 1) / runBytes;

    std::atomic<size_t> nextRun = 0;
    const auto encodeRuns = [&] {
        for (size_t run = nextRun++; run < runs; run = nextRun++) {
            const auto rest = std::span(output).subspan(run * runBytes);
            encodeRun(format, quality, image, run * tilesPerRun, rest.first(std::min(runBytes, rest.size())));
        }
    };
    const size_t usefulThreads = std::min<size_t>(std::max(threads, 1), runs / leastRunsPerThread);
    std::vector<std::thread> others;
    while (others.size() + 1 < usefulThreads)
        others.emplace_back(encodeRuns);
    encodeRuns();
    for (std::thread &thread : others)
        thread.join();
    return output;
}

} // namespace kiln::blocks
