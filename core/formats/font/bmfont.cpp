#include "core/formats/font/bmfont.h"

#include <format>

namespace kiln::font {

QByteArray BitmapFont::toText() const
{
    // The format has no escapes.
    const std::string name = face.simplified().replace(u'"', u'\'').toStdString();
    std::string text = std::format(
        "info face=\"{0}\" size={1} bold={2:d} italic={3:d} charset=\"\" unicode=1 stretchH=100 smooth=1 aa=1 "
        "padding={4},{4},{4},{4} spacing={5},{5} outline=0\n",
        name, size, isBold, isItalic, padding, spacing);
    // A channel holds either the glyph (0) or one (4).
    text += std::format("common lineHeight={0} base={1} scaleW={2} scaleH={3} pages={4} packed=0 alphaChnl={5} "
                        "redChnl={6} greenChnl={6} blueChnl={6}\n",
                        line.height, line.base, pageSize.width(), pageSize.height(), pageFiles.size(), isGrey ? 4 : 0,
                        isGrey ? 0 : 4);
    for (qsizetype page = 0; page < pageFiles.size(); ++page)
        text += std::format("page id={} file=\"{}\"\n", page, pageFiles[page].toStdString());

    text += std::format("chars count={}\n", glyphs.size());
    for (const Glyph &glyph : glyphs) {
        text +=
            std::format("char id={} x={} y={} width={} height={} xoffset={} yoffset={} xadvance={} page={} chnl=15\n",
                        uint(glyph.character), glyph.place.x(), glyph.place.y(), glyph.image.width(),
                        glyph.image.height(), glyph.offset.x(), glyph.offset.y(), glyph.advance, glyph.page);
    }
    text += std::format("kernings count={}\n", kerning.size());
    for (const KerningPair &pair : kerning)
        text += std::format("kerning first={} second={} amount={}\n", uint(pair.first), uint(pair.second), pair.amount);
    return QByteArray::fromStdString(text);
}

} // namespace kiln::font
