#pragma once

#include "core/formats/font/kerning.h"
#include "core/formats/font/typeface.h"

namespace kiln::font {

/// All that an AngelCode BMFont file says.
struct BitmapFont
{
    QString face;
    int size = 0;
    bool isBold = false;
    bool isItalic = false;
    int padding = 0; ///< The part of each glyph's image that lies outside its outline.
    int spacing = 0;
    LineMetrics line;
    QSize pageSize;
    bool isGrey = false; ///< The pages have no alpha, and hold the glyphs in their colour.
    QStringList pageFiles;
    std::vector<Glyph> glyphs;
    std::vector<KerningPair> kerning;

    /// In the text form of the format.
    [[nodiscard]] QByteArray toText() const;
};

} // namespace kiln::font
