#pragma once

#include "core/base/result.h"
#include "core/formats/font/shaping_font.h"

#include <QImage>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace kiln::font {

/// A character's picture, and where it goes. Lengths are in pixels, with y down.
struct Glyph
{
    char32_t character = 0;
    QImage image;  ///< Format_Alpha8, or Format_RGBA8888 for a glyph in colour; null for a space.
    QPoint offset; ///< From the pen, at the top of the line, to the image.
    int advance = 0;
    int page = 0;
    QPoint place; ///< On its page.

    [[nodiscard]] bool hasColor() const { return image.format() == QImage::Format_RGBA8888; }
};

struct LineMetrics
{
    int height = 0;
    int base = 0; ///< From the top of the line to the baseline.
};

/// A TrueType or OpenType font at one size. Use it from one thread.
class Typeface
{
public:
    /// `size` is that of the em square. A variable font takes the nearest that it has to `weight`.
    static Result<Typeface> open(const QByteArray &bytes, int size, int weight);

    [[nodiscard]] QString family() const;
    [[nodiscard]] bool isBold() const;
    [[nodiscard]] bool isItalic() const;
    [[nodiscard]] LineMetrics lineMetrics() const;
    /// The weight that is drawn, if the font has a choice of them.
    [[nodiscard]] std::optional<int> weight() const { return m_weight; }
    [[nodiscard]] bool has(char32_t character) const { return glyphOf(character) != 0; }
    /// All that the font lists, in order.
    [[nodiscard]] std::vector<char32_t> characters() const;
    [[nodiscard]] hb_font_t *shapingFont() const { return m_shapingFont.get(); }

    /// With a `spread`, the image is a distance field that reaches that far on both sides of the
    /// outline, where it is 128.
    Result<Glyph> render(char32_t character, std::optional<int> spread);

private:
    Typeface(QByteArray bytes, int size);

    void chooseWeight(int weight);
    [[nodiscard]] uint glyphOf(char32_t character) const;
    /// The glyph's image, whose offset() is from the pen on the baseline. Nothing if it is damaged.
    std::optional<QImage> drawOutline(uint glyph, bool isHinted);
    [[nodiscard]] int unitsToPixels(int units) const;

    QByteArray m_bytes;
    int m_size;
    std::optional<int> m_weight;
    ShapingFont m_shapingFont{nullptr, nullptr};
    std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_ *)> m_library;
    FT_FaceRec_ *m_face = nullptr; ///< The library's.
};

} // namespace kiln::font
