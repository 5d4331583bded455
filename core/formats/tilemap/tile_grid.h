#pragma once

#include <QImage>

namespace kiln::tilemap {

/// Where the tiles lie in a tileset's image.
struct TileGrid
{
    QSize tile;
    int margin = 0; ///< Around them all.
    int spacing = 0;
    QSize count; ///< Columns and rows.

    [[nodiscard]] QPoint cornerOf(int column, int row) const;
    /// The size of an image that holds just these.
    [[nodiscard]] QSize imageSize() const;
    /// The grid with room for each tile's edge to be repeated that many times.
    [[nodiscard]] TileGrid extruded(int edge) const;
};

/// The image for `grid.extruded(edge)`, in which a filter never reaches a neighbouring tile. Both images are in
/// Format_RGBA8888. Null if there is not enough memory.
[[nodiscard]] QImage extrudeTiles(const QImage &image, const TileGrid &grid, int edge);

} // namespace kiln::tilemap
