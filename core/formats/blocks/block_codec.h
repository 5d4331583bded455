#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

/// Encoders and decoders for the BC formats of desktop GPUs. Pure functions, safe on any thread.
/// Pixels are RGBA8, in rows from the top with no padding; blocks cover 4×4 pixels each, in the same order.
namespace kiln::blocks {

enum class Format {
    Bc1, ///< RGB. Pixels whose alpha is below 128 become clear black.
    Bc3, ///< RGBA.
    Bc4, ///< R. Decodes as (R, 0, 0, 255), as on a GPU.
    Bc5, ///< RG. Decodes as (R, G, 0, 255).
    Bc7, ///< RGBA.
};

enum class Quality { Fast, Normal, Best };

[[nodiscard]] size_t encodedSize(Format format, int width, int height);

/// Encodes an image of any size on up to `threads` threads, the caller's among them. The bytes depend on neither
/// `threads` nor the instruction set. An alpha of 0 or 255 is kept exactly by the formats that have alpha.
/// Returns nothing if `rgba` is too short for the size.
[[nodiscard]] std::vector<uint8_t> encode(Format format, Quality quality, std::span<const uint8_t> rgba, int width,
                                          int height, int threads);

/// Any bytes are valid blocks. Returns nothing if there are fewer than encodedSize().
[[nodiscard]] std::vector<uint8_t> decode(Format format, std::span<const uint8_t> blocks, int width, int height);

/// What the encoders use on this processor, such as "AVX2".
[[nodiscard]] const char *instructionSet();

} // namespace kiln::blocks
