#include "core/formats/font/pages.h"

#include "core/formats/image/pixels.h"

namespace kiln::font {
namespace {

/// Fills rows from the top. Glyphs of one font are so alike in height that little is wasted. Gives
/// the number of pages, or 0 if a glyph is too large for one.
int placeInRows(std::span<Glyph *const> tallestFirst, QSize size, int spacing)
{
    int page = 0;
    QPoint pen(spacing, spacing);
    int rowHeight = 0;
    for (Glyph *glyph : tallestFirst) {
        const QSize needed = glyph->image.size() + QSize(spacing, spacing);
        if (spacing + needed.width() > size.width() || spacing + needed.height() > size.height())
            return 0;
        if (pen.x() + needed.width() > size.width())
            pen = {spacing, pen.y() + std::exchange(rowHeight, 0)};
        if (pen.y() + needed.height() > size.height()) {
            pen = {spacing, spacing};
            ++page;
        }
        glyph->page = page;
        glyph->place = pen;
        pen.rx() += needed.width();
        rowHeight = std::max(rowHeight, needed.height());
    }
    return page + 1;
}

} // namespace

Result<PageLayout> placeGlyphs(std::span<Glyph> glyphs, int spacing, int maxSide)
{
    std::vector<Glyph *> tallestFirst;
    for (Glyph &glyph : glyphs) {
        if (!glyph.image.isNull())
            tallestFirst.push_back(&glyph);
    }
    std::ranges::stable_sort(tallestFirst, std::greater(), [](const Glyph *glyph) { return glyph->image.height(); });

    const QSize largest(maxSide, maxSide);
    for (QSize wanted(16, 16);; (wanted.width() > wanted.height() ? wanted.rheight() : wanted.rwidth()) *= 2) {
        const QSize size = wanted.boundedTo(largest);
        const int count = placeInRows(tallestFirst, size, spacing);
        if (count == 0 && size == largest)
            return makeError(
                Tr::tr("A glyph is too large for a page of %1 pixels. Raise \"maxSize\", or lower \"size\".")
                    .arg(maxSide));
        if (count == 1 || size == largest)
            return PageLayout{size, count};
    }
}

QImage drawPage(std::span<const Glyph> glyphs, int page, QSize size, bool isGrey)
{
    const auto pixelOf = [isGrey](quint8 value) {
        return isGrey ? BytePixel{value, value, value, 255} : BytePixel{255, 255, 255, value};
    };
    QImage image(size, QImage::Format_RGBA8888);
    const auto pixels = pixelsOf<BytePixel>(image);
    std::ranges::fill(pixels, pixelOf(0));
    for (const Glyph &glyph : glyphs) {
        if (glyph.page != page)
            continue;
        const QImage picture = isGrey ? glyph.image.convertToFormat(QImage::Format_Alpha8) : glyph.image;
        for (int y = 0, height = picture.height(); y < height; ++y) {
            const auto row = pixels.subspan(size_t(glyph.place.y() + y) * size.width() + glyph.place.x());
            const uchar *line = picture.constScanLine(y);
            if (picture.format() == QImage::Format_Alpha8)
                std::transform(line, line + picture.width(), row.begin(), pixelOf);
            else
                std::memcpy(row.data(), line, picture.width() * sizeof(BytePixel));
        }
    }
    return image;
}

} // namespace kiln::font
