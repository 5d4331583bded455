#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <thread>
#include <vector>

// How an image is dealt out to an encoder: as runs of tiles, on several threads.
namespace kiln::blocks {

inline constexpr size_t pixelBytes = 4;

struct Image
{
    const uint8_t *rgba;
    size_t width;
    size_t height;

    /// Past the image's edge, a tile repeats the last column or row.
    void copyTile(size_t left, size_t top, size_t side, uint32_t *tile) const
    {
        for (size_t y = 0; y < side; ++y) {
            const uint8_t *row = rgba + std::min(top + y, height - 1) * width * pixelBytes;
            if (left + side <= width) {
                std::memcpy(&tile[side * y], row + left * pixelBytes, side * pixelBytes);
                continue;
            }
            for (size_t x = 0; x < side; ++x)
                std::memcpy(&tile[side * y + x], row + std::min(left + x, width - 1) * pixelBytes, pixelBytes);
        }
    }
};

/// Calls `encodeRun` with each number below `runs`, on up to `threads` threads, the caller's among them.
template <typename EncodeRun>
void forEachRun(size_t runs, size_t threads, EncodeRun encodeRun)
{
    std::atomic<size_t> nextRun = 0;
    const auto encodeRuns = [&] {
        for (size_t run = nextRun++; run < runs; run = nextRun++)
            encodeRun(run);
    };
    std::vector<std::thread> others;
    while (others.size() + 1 < threads)
        others.emplace_back(encodeRuns);
    encodeRuns();
    for (std::thread &thread : others)
        thread.join();
}

} // namespace kiln::blocks
