#pragma once

#include "core/release/sizes/size_tree.h"

#include <QRectF>

#include <span>

namespace kiln::sizes {

/// Divides `area` in proportion to `weights`, which are above zero and best given largest first, into pieces
/// as near to squares as rows allow. Bruls, Huizing and van Wijk, "Squarified Treemaps", 2000.
[[nodiscard]] std::vector<QRectF> squarify(std::span<const qint64> weights, QRectF area);

struct Tile
{
    enum class Kind {
        Solid, ///< A resource, or a group with no room for its parts.
        Frame, ///< A group with a heading. The tiles of its parts follow.
        Rest,  ///< All the parts of `node` that are too small for tiles of their own.
    };

    Kind kind = Kind::Solid;
    int node = 0;
    int depth = 0;
    QRectF rect;
    Weight weight;
    QString type;
};

/// The tiles of what is below `top`, outer ones first. Their number depends on the area, and not on the tree.
[[nodiscard]] std::vector<Tile> layOutTreemap(const SizeTree &tree, int top, QRectF area, double headingHeight);

} // namespace kiln::sizes
