#pragma once

#include "core/formats/font/typeface.h"

namespace kiln::font {

/// All pages of a BMFont have one size.
struct PageLayout
{
    QSize size;
    int count = 0;
};

/// Gives each glyph its page and place, with `spacing` around it: on the smallest page that holds
/// them all, or else on as many of `maxSide` as it takes.
[[nodiscard]] Result<PageLayout> placeGlyphs(std::span<Glyph> glyphs, int spacing, int maxSide);

/// White with the glyphs in alpha and colour glyphs as they are, or opaque with all in grey.
[[nodiscard]] QImage drawPage(std::span<const Glyph> glyphs, int page, QSize size, bool isGrey);

} // namespace kiln::font
