#pragma once

#include "core/formats/font/shaping_font.h"

#include <span>
#include <vector>

namespace kiln::font {

struct KerningPair
{
    char32_t first = 0;
    char32_t second = 0;
    int amount = 0; ///< Pixels to add to the first's advance.
};

/// Every pair is tried, so the work grows with the square of this.
inline constexpr size_t maxKernedCharacters = 1500;

/// Ideographs, Hangul and scripts that need shaping have no use for BMFont's pairs.
[[nodiscard]] bool takesKerning(char32_t character);

/// The pairs that move by a pixel or more, in order. HarfBuzz finds them, because most fonts keep
/// their kerning in a GPOS table, which FreeType does not read.
[[nodiscard]] std::vector<KerningPair> findKerning(hb_font_t *font, int size, std::span<const char32_t> characters);

} // namespace kiln::font
