#pragma once

#include "core/base/result.h"

#include <QImage>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace kiln::font {

/// A character's picture, and where it goes. Lengths are in pixels, with y down.
struct Glyph
{
    char32_t character = 0;
    QImage image;  ///< Format_Alpha8; null for a space.
    QPoint offset; ///< From the pen, at the top of the line, to the image.
    int advance = 0;
    int page = 0;
    QPoint place; ///< On its page.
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
    /// `size` is that of the em square.
    static Result<Typeface> open(const QByteArray &bytes, int size);

    [[nodiscard]] QString family() const;
    [[nodiscard]] bool isBold() const;
    [[nodiscard]] bool isItalic() const;
    [[nodiscard]] LineMetrics lineMetrics() const;
    [[nodiscard]] bool has(char32_t character) const;

    /// With a `spread`, the image is a distance field that reaches that far on both sides of the
    /// outline, where it is 128.
    Result<Glyph> render(char32_t character, std::optional<int> spread);

private:
    explicit Typeface(QByteArray bytes);

    QByteArray m_bytes;
    std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_ *)> m_library;
    FT_FaceRec_ *m_face = nullptr; ///< The library's.
};

} // namespace kiln::font
