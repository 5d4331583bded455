#include "core/processors/atlas/sprite_layout.h"

#include "core/formats/image/pixels.h"

namespace kiln {
namespace {

template <typename Image>
auto rowOf(Image &image, int y)
{
    return pixelsOf<BytePixel>(image).subspan(size_t(y) * size_t(image.width()), size_t(image.width()));
}

QRect visibleBounds(const QImage &image)
{
    const auto isVisible = [](const BytePixel &pixel) { return pixel[3] > 0; };
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const auto row = rowOf(image, y);
        const auto first = std::ranges::find_if(row, isVisible);
        const auto end = std::find_if(row.rbegin(), row.rend(), isVisible).base();
        if (first != row.end())
            bounds |= QRect(int(first - row.begin()), y, int(end - first), 1);
    }
    return bounds.isEmpty() ? QRect(0, 0, 1, 1) : bounds;
}

void drawExtruded(QImage &page, const Sprite &sprite, int extrude)
{
    const QImage &pixels = sprite.pixels;
    const QPoint corner = sprite.placement.corner;
    for (int y = -extrude; y < pixels.height() + extrude; ++y) {
        const auto from = rowOf(pixels, std::clamp(y, 0, pixels.height() - 1));
        auto to = rowOf(page, corner.y() + y).begin() + (corner.x() - extrude);
        to = std::fill_n(to, extrude, from.front());
        to = std::ranges::copy(from, to).out;
        std::fill_n(to, extrude, from.back());
    }
}

} // namespace

void setPixels(Sprite &sprite, const QImage &image, bool trim)
{
    const QRect kept = trim ? visibleBounds(image) : image.rect();
    sprite.sourceSize = image.size();
    sprite.offset = kept.topLeft();
    sprite.pixels = kept == image.rect() ? image : image.copy(kept);
}

QSize scaledSize(QSize size, double scale)
{
    return (size * scale).expandedTo({1, 1});
}

SpriteLayout layOutSprites(QList<Sprite> sprites, int extrude, const PackingRules &rules)
{
    QList<QSize> cells;
    QList<qsizetype> cellOfSprite;
    QHash<std::pair<int, QByteArrayView>, qsizetype> cellOfPixels;
    for (const Sprite &sprite : std::as_const(sprites)) {
        const std::pair content(sprite.pixels.width(),
                                QByteArrayView(sprite.pixels.constBits(), sprite.pixels.sizeInBytes()));
        const qsizetype cell = cellOfPixels.value(content, cells.size());
        if (cell == cells.size()) {
            cellOfPixels.insert(content, cell);
            cells.append(sprite.pixels.size() + 2 * QSize(extrude, extrude));
        }
        cellOfSprite.append(cell);
    }

    const Packing packing = packRectangles(cells, rules);
    for (qsizetype index = 0; index < sprites.size(); ++index) {
        const PackedRectangle &cell = packing.placements[cellOfSprite[index]];
        sprites[index].placement = {cell.page, cell.corner + QPoint(extrude, extrude)};
    }
    return {std::move(sprites), packing.pages, extrude};
}

QImage drawPage(const SpriteLayout &layout, int page)
{
    QImage image(layout.pages[page], QImage::Format_RGBA8888);
    if (image.isNull())
        qBadAlloc();
    image.fill(0);
    for (const Sprite &sprite : layout.sprites) {
        if (sprite.placement.page == page)
            drawExtruded(image, sprite, layout.extrude);
    }
    return image;
}

} // namespace kiln
