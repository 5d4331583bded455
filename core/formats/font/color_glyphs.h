#pragma once

#include "core/formats/font/shaping_font.h"

#include <QImage>

namespace kiln::font {

/// Whether the glyph is made of coloured layers (COLR, in either version) or is a picture (CBDT, sbix).
[[nodiscard]] bool isColorGlyph(hb_font_t *font, uint glyph);

/// Whether the font has the glyph as an SVG document. Most such fonts have a plain outline too.
[[nodiscard]] bool isSvgGlyph(hb_font_t *font, uint glyph);

/// A colour glyph as Format_RGBA8888, with an em square of `size` pixels. The image's offset() is from the pen on the
/// baseline. Parts that take the text's colour are white. Nothing if it cannot be painted.
[[nodiscard]] std::optional<QImage> paintColorGlyph(hb_font_t *font, uint glyph, int size);

} // namespace kiln::font
