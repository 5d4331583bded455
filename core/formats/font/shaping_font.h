#pragma once

#include <QByteArray>

#include <memory>
#include <optional>

struct hb_font_t;

namespace kiln::font {

/// A font as HarfBuzz sees it, in the font's own units. It finds what FreeType does not: kerning and colour.
using ShapingFont = std::unique_ptr<hb_font_t, void (*)(hb_font_t *)>;

/// The bytes must outlive it. `weight` picks a variable font's instance.
[[nodiscard]] ShapingFont openShapingFont(const QByteArray &bytes, std::optional<int> weight);

} // namespace kiln::font
