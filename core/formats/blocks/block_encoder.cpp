#include "core/formats/blocks/image_runs.h"
#include "core/formats/blocks/tile.h"

namespace kiln::blocks {
namespace {

/// Threads take this many tiles at a time: few enough to stay in the cache and to share the work evenly.
constexpr size_t tilesPerRun = 256;

/// Small images, such as the last mipmaps, are not worth starting threads for.
constexpr size_t leastRunsPerThread = 4;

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
        image.copyTile(left, top, 4, tiles[distinct].data());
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

    forEachRun(runs, std::min<size_t>(std::max(threads, 1), runs / leastRunsPerThread), [&](size_t run) {
        const auto rest = std::span(output).subspan(run * runBytes);
        encodeRun(format, quality, image, run * tilesPerRun, rest.first(std::min(runBytes, rest.size())));
    });
    return output;
}

} // namespace kiln::blocks
