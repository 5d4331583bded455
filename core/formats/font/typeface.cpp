#include "core/formats/font/typeface.h"

#include <QtEndian>

#include <freetype/freetype.h>
#include <freetype/ftmodapi.h>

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

Typeface::Typeface(QByteArray bytes) : m_bytes(std::move(bytes)), m_library(nullptr, FT_Done_FreeType) {}

Result<Typeface> Typeface::open(const QByteArray &bytes, int size)
{
    if (isCutShort(bytes))
        return makeError(Tr::tr("The file ends before its font does. Copy it again."));

    Typeface typeface(bytes);
    FT_Library library = nullptr;
    const bool started = FT_Init_FreeType(&library) == 0;
    typeface.m_library.reset(library);
    const auto *data = reinterpret_cast<const FT_Byte *>(typeface.m_bytes.constData());
    if (!started || FT_New_Memory_Face(library, data, FT_Long(bytes.size()), 0, &typeface.m_face) != 0)
        return makeError(Tr::tr("It is not a TrueType or OpenType font, or it is damaged. Copy it again."));
    if (!FT_IS_SCALABLE(typeface.m_face) || FT_Set_Pixel_Sizes(typeface.m_face, 0, FT_UInt(size)) != 0)
        return makeError(Tr::tr("The font has no outlines. Use one that can be scaled."));
    // Symbol fonts have no Unicode table.
    if (!typeface.m_face->charmap && typeface.m_face->num_charmaps > 0)
        FT_Set_Charmap(typeface.m_face, typeface.m_face->charmaps[0]);
    return typeface;
}

QString Typeface::family() const
{
    return QString::fromLatin1(m_face->family_name);
}

bool Typeface::isBold() const
{
    return (m_face->style_flags & FT_STYLE_FLAG_BOLD) != 0;
}

bool Typeface::isItalic() const
{
    return (m_face->style_flags & FT_STYLE_FLAG_ITALIC) != 0;
}

LineMetrics Typeface::lineMetrics() const
{
    return {.height = toPixels(m_face->size->metrics.height), .base = toPixels(m_face->size->metrics.ascender)};
}

bool Typeface::has(char32_t character) const
{
    return FT_Get_Char_Index(m_face, character) != 0;
}

Result<Glyph> Typeface::render(char32_t character, std::optional<int> spread)
{
    const FT_GlyphSlot slot = m_face->glyph;
    // A distance field is drawn at any size, so it is not fitted to this one's pixels.
    const FT_Int32 hinting = spread ? FT_LOAD_NO_HINTING : FT_LOAD_TARGET_LIGHT;
    FT_Error error = FT_Load_Char(m_face, character, hinting | FT_LOAD_NO_BITMAP | FT_LOAD_RENDER);
    if (spread && error == 0 && slot->bitmap.width > 0 && slot->bitmap.rows > 0) {
        // From the bitmap: FreeType's field from outlines goes wrong where contours overlap.
        FT_Property_Set(m_library.get(), "bsdf", "spread", &*spread);
        error = FT_Render_Glyph(slot, FT_RENDER_MODE_SDF);
    }
    if (error != 0)
        return makeError(Tr::tr("The glyph for %1 is damaged. Leave it out, or mend the font.")
                             .arg(QString::asprintf("U+%04X", uint(character))));

    const FT_Bitmap &bitmap = slot->bitmap;
    return Glyph{
        .character = character,
        .image = QImage(bitmap.buffer, int(bitmap.width), int(bitmap.rows), bitmap.pitch, QImage::Format_Alpha8).copy(),
        .offset = {slot->bitmap_left, lineMetrics().base - slot->bitmap_top},
        .advance = toPixels(slot->linearHoriAdvance >> 10)};
}

} // namespace kiln::font
