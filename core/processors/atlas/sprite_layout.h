#pragma once

#include "core/processors/atlas/rectangle_packing.h"

#include <QImage>

#include <optional>

// Sprites and their places on an atlas's pages. Pure functions over Format_RGBA8888 images.
namespace kiln {

struct Sprite
{
    QString name;
    QSize sourceSize;
    QPoint offset; ///< Of `pixels` within the source.
    QImage pixels;
    PackedRectangle placement; ///< Of `pixels`, inside their extruded edge.
    std::optional<int> milliseconds;
    std::optional<QPointF> pivot;    ///< In fractions of `sourceSize`.
    std::optional<QMargins> borders; ///< What nine-slice scaling does not stretch, in pixels before any `scale`.
};

struct SpriteLayout
{
    QList<Sprite> sprites;
    QList<QSize> pages;
    int extrude = 0;
};

/// With `trim`, it leaves out the clear rows and columns around the image; a wholly clear one keeps one pixel.
void setPixels(Sprite &sprite, const QImage &image, bool trim);
[[nodiscard]] QSize scaledSize(QSize size, double scale);
/// Sprites with equal pixels share one place. Each must fit on a page, with `extrude` added on every side.
[[nodiscard]] SpriteLayout layOutSprites(QList<Sprite> sprites, int extrude, const PackingRules &rules);
[[nodiscard]] QImage drawPage(const SpriteLayout &layout, int page);

} // namespace kiln
