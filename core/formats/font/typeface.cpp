#include "core/formats/font/typeface.h"

#include "core/formats/font/color_glyphs.h"
#include "core/formats/font/distance_field.h"

#include <QtEndian>

#include <freetype/freetype.h>
#include <freetype/ftmm.h>
#include <hb-ot.h>

namespace kiln::font {
namespace {

/// FreeType's lengths are in 64ths of a pixel.
int toPixels(FT_Pos length)
{
    return int((length + 32) >> 6);
}

/// FreeType skips a table that lies past the end of the file, and may then draw nothing.
bool isCutShort(QByteArrayView font)
{
    constexpr qsizetype directoryOffset = 12;
    constexpr qsizetype recordSize = 16;
    const bool isSingleFont =
        font.startsWith("OTTO") || font.startsWith("true") || font.startsWith(QByteArrayView("\0\1\0\0", 4));
    if (!isSingleFont || font.size() < directoryOffset)
        return false;
    const qsizetype directoryEnd = directoryOffset + recordSize * qFromBigEndian<quint16>(font.data() + 4);
    if (directoryEnd > font.size())
        return true;
    for (const char *record = font.data() + directoryOffset; record < font.data() + directoryEnd;
         record += recordSize) {
        if (qint64(qFromBigEndian<quint32>(record + 8)) + qFromBigEndian<quint32>(record + 12) > font.size())
            return true;
    }
    return false;
}

} // namespace

Typeface::Typeface(QByteArray bytes, int size)
    : m_bytes(std::move(bytes)), m_size(size), m_library(nullptr, FT_Done_FreeType)
{}

Result<Typeface> Typeface::open(const QByteArray &bytes, int size, int weight)
{
    if (isCutShort(bytes))
        return makeError(Tr::tr("The file ends before its font does. Copy it again."));

    Typeface typeface(bytes, size);
    FT_Library library = nullptr;
    const bool started = FT_Init_FreeType(&library) == 0;
    typeface.m_library.reset(library);
    const auto *data = reinterpret_cast<const FT_Byte *>(typeface.m_bytes.constData());
    if (!started || FT_New_Memory_Face(library, data, FT_Long(bytes.size()), 0, &typeface.m_face) != 0)
        return makeError(Tr::tr("It is not a TrueType or OpenType font, or it is damaged. Copy it again."));
    typeface.chooseWeight(weight);
    typeface.m_shapingFont = openShapingFont(typeface.m_bytes, typeface.m_weight);
    const bool canScale = FT_IS_SCALABLE(typeface.m_face)
                              ? FT_Set_Pixel_Sizes(typeface.m_face, 0, FT_UInt(size)) == 0
                              : hb_ot_color_has_png(hb_font_get_face(typeface.shapingFont())) != 0;
    if (!canScale)
        return makeError(Tr::tr("The font has no outlines. Use one that can be scaled."));
    // Symbol fonts have no Unicode table.
    if (!typeface.m_face->charmap && FT_Select_Charmap(typeface.m_face, FT_ENCODING_MS_SYMBOL) != 0)
        FT_Select_Charmap(typeface.m_face, FT_ENCODING_APPLE_ROMAN);
    return typeface;
}

void Typeface::chooseWeight(int weight)
{
    constexpr FT_Fixed one = 1 << 16;
    FT_MM_Var *variations = nullptr;
    if (!FT_HAS_MULTIPLE_MASTERS(m_face) || FT_Get_MM_Var(m_face, &variations) != 0)
        return;
    std::vector<FT_Fixed> place;
    for (const FT_Var_Axis &axis : std::span(variations->axis, variations->num_axis)) {
        const bool isWeight = axis.tag == FT_MAKE_TAG('w', 'g', 'h', 't');
        place.push_back(isWeight ? std::max(axis.minimum, std::min(weight * one, axis.maximum)) : axis.def);
        if (isWeight)
            m_weight = int(place.back() / one);
    }
    FT_Done_MM_Var(m_library.get(), variations);
    FT_Set_Var_Design_Coordinates(m_face, FT_UInt(place.size()), place.data());
}

QString Typeface::family() const
{
    return QString::fromLatin1(m_face->family_name);
}

bool Typeface::isBold() const
{
    constexpr int bold = 700;
    return m_weight ? *m_weight >= bold : (m_face->style_flags & FT_STYLE_FLAG_BOLD) != 0;
}

bool Typeface::isItalic() const
{
    return (m_face->style_flags & FT_STYLE_FLAG_ITALIC) != 0;
}

LineMetrics Typeface::lineMetrics() const
{
    if (FT_IS_SCALABLE(m_face))
        return {.height = toPixels(m_face->size->metrics.height), .base = toPixels(m_face->size->metrics.ascender)};
    hb_font_extents_t line{};
    hb_font_get_h_extents(shapingFont(), &line);
    return {.height = unitsToPixels(line.ascender - line.descender + line.line_gap),
            .base = unitsToPixels(line.ascender)};
}

int Typeface::unitsToPixels(int units) const
{
    return qRound(double(units) * m_size / hb_face_get_upem(hb_font_get_face(shapingFont())));
}

uint Typeface::glyphOf(char32_t character) const
{
    constexpr char32_t symbolsStart = 0xF000;
    const FT_Encoding encoding = m_face->charmap ? m_face->charmap->encoding : FT_ENCODING_NONE;
    // Past ASCII, the old Macintosh's codes are not Unicode's.
    if (encoding == FT_ENCODING_APPLE_ROMAN && character > 0x7F)
        return 0;
    const uint glyph = FT_Get_Char_Index(m_face, character);
    // As on Windows, a symbol font's private codes answer to the letters that they are typed as.
    return glyph == 0 && encoding == FT_ENCODING_MS_SYMBOL && character <= 0xFF
               ? FT_Get_Char_Index(m_face, symbolsStart + character)
               : glyph;
}

std::vector<char32_t> Typeface::characters() const
{
    std::vector<char32_t> all;
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(m_face, &glyph); glyph != 0; code = FT_Get_Next_Char(m_face, code, &glyph))
        all.push_back(char32_t(code));
    return all;
}

std::optional<QImage> Typeface::drawOutline(uint glyph, bool isHinted)
{
    if (!FT_IS_SCALABLE(m_face))
        return QImage();
    const FT_Int32 hinting = isHinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    if (FT_Load_Glyph(m_face, glyph, hinting | FT_LOAD_NO_BITMAP | FT_LOAD_RENDER) != 0)
        return std::nullopt;
    const FT_Bitmap &bitmap = m_face->glyph->bitmap;
    QImage image =
        QImage(bitmap.buffer, int(bitmap.width), int(bitmap.rows), bitmap.pitch, QImage::Format_Alpha8).copy();
    image.setOffset({m_face->glyph->bitmap_left, -m_face->glyph->bitmap_top});
    return image;
}

Result<Glyph> Typeface::render(char32_t character, std::optional<int> spread)
{
    const auto code = [character] { return QString::asprintf("U+%04X", uint(character)); };
    const uint index = glyphOf(character);
    // A distance field is drawn at any size, so it is not fitted to this one's pixels.
    const auto image = isColorGlyph(shapingFont(), index) ? paintColorGlyph(shapingFont(), index, m_size)
                                                          : drawOutline(index, !spread);
    if (!image)
        return makeError(Tr::tr("The glyph for %1 is damaged. Leave it out, or mend the font.").arg(code()));
    if (image->isNull() && !QChar::isSpace(character) && isSvgGlyph(shapingFont(), index))
        return makeError(Tr::tr("The glyph for %1 is only an SVG picture, which Kiln does not draw. Use the font's "
                                "COLR edition, or leave the character out.")
                             .arg(code()));

    Glyph glyph{.character = character,
                .image = *image,
                .offset = image->offset() + QPoint(0, lineMetrics().base),
                .advance = unitsToPixels(hb_font_get_glyph_h_advance(shapingFont(), index))};
    if (spread && !image->isNull()) {
        glyph.image = distanceField(image->convertToFormat(QImage::Format_Alpha8), *spread);
        glyph.offset -= QPoint(*spread, *spread);
    }
    return glyph;
}

} // namespace kiln::font
