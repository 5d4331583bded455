#pragma once

#include "ui/previews/content/reading.h"

#include <QImage>

namespace kiln::previews {

/// A sprite's or a glyph's place on a page.
struct Region
{
    QRect rectangle;
    QString name;
};

/// A source image, one mipmap of a built texture, or something drawn from those.
struct Picture : Content
{
    struct Frame
    {
        std::shared_ptr<const Picture> picture;
        qint64 end = 0; ///< In milliseconds from the animation's start.
    };

    /// Takes any image that toBytePixels() does.
    explicit Picture(const QImage &pixels);

    [[nodiscard]] const QImage &image() const { return reductions.first(); }
    /// The stored values, such as "255 128 0 255".
    [[nodiscard]] QString valuesAt(QPoint pixel) const;

    QList<QImage> reductions; ///< Format_RGBA8888: the image, then ever smaller halves for zooming out.
    QImage stored;            ///< Null unless what is stored differs from what is shown.
    int channels = 4;
    QList<QSize> mipmaps; ///< Of the texture that it is from.
    QList<Region> regions;
    QList<Frame> frames;       ///< If it moves. They are all of its size.
    bool isCube = false;       ///< Unfolded into a cross.
    bool isGlyphs = false;     ///< White, so it needs a dark ground in any theme.
    bool isSampleText = false; ///< Drawn from ViewOptions::sampleText.
    bool isDifference = false; ///< Alpha is one more difference, and hides nothing.
};

using PicturePtr = std::shared_ptr<const Picture>;

[[nodiscard]] QString sizeText(QSize size);
/// "Page 1", "Page 2"…
[[nodiscard]] QStringList pageNames(qsizetype count);

/// A source image, or the chosen mipmap of a built texture.
[[nodiscard]] Result<Picture> loadPicture(Reading &reading, const QString &file);
/// The chosen one of `pages`.
[[nodiscard]] Result<Picture> loadPages(Reading &reading, const QStringList &pages);
/// Only the pixels, as Format_RGBA8888. Of a texture, the smallest mipmap with a side of at least `side`.
[[nodiscard]] Result<QImage> loadImage(Reading &reading, const QString &file, int side);

/// How two pictures differ, at the size of the smaller.
struct Difference
{
    PicturePtr picture; ///< Each channel's absolute difference. Colour counts as far as alpha lets it show.
    int largest = 0;
};

[[nodiscard]] Difference differenceOf(const Picture &first, const Picture &second);

} // namespace kiln::previews
