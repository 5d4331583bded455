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
    int spread = 0; ///< How far a distance field reaches outside the outline; zero for a bitmap.
    int spacing = 0;
    LineMetrics line;
    QSize pageSize;
    bool isGrey = false; ///< The pages have no alpha, and hold the glyphs in their colour.
    QStringList pageFiles;
    std::vector<Glyph> glyphs;
    std::vector<KerningPair> kerning;

    // The format's two forms.
    [[nodiscard]] QByteArray toText() const;
    [[nodiscard]] QByteArray toXml() const;
};

} // namespace kiln::font
