#include "core/formats/tilemap/tile_grid.h"

namespace kiln::tilemap {

QPoint TileGrid::cornerOf(int column, int row) const
{
    return {margin + column * (tile.width() + spacing), margin + row * (tile.height() + spacing)};
}

QSize TileGrid::imageSize() const
{
    const QPoint next = cornerOf(count.width(), count.height());
    return {next.x() - spacing + margin, next.y() - spacing + margin};
}

TileGrid TileGrid::extruded(int edge) const
{
    return {tile, margin + edge, spacing + 2 * edge, count};
}

QImage extrudeTiles(const QImage &image, const TileGrid &grid, int edge)
{
    const TileGrid wider = grid.extruded(edge);
    QImage result(wider.imageSize(), QImage::Format_RGBA8888);
    if (result.isNull())
        return result;
    result.fill(0);
    for (int row = 0; row < grid.count.height(); ++row) {
        for (int column = 0; column < grid.count.width(); ++column) {
            const QImage tile = image.copy({grid.cornerOf(column, row), grid.tile});
            const QPoint corner = wider.cornerOf(column, row);
            for (int y = -edge; y < tile.height() + edge; ++y) {
                const auto *from =
                    reinterpret_cast<const quint32 *>(tile.constScanLine(std::clamp(y, 0, tile.height() - 1)));
                auto *to = reinterpret_cast<quint32 *>(result.scanLine(corner.y() + y)) + corner.x();
                for (int x = -edge; x < tile.width() + edge; ++x)
                    to[x] = from[std::clamp(x, 0, tile.width() - 1)];
            }
        }
    }
    return result;
}

} // namespace kiln::tilemap
