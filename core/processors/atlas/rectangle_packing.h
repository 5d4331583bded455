#pragma once

#include <QList>
#include <QPoint>
#include <QSize>

namespace kiln {

struct PackingRules
{
    int maxSide = 2048;
    int gap = 0;             ///< The least distance between two rectangles.
    bool powerOfTwo = false; ///< Otherwise a page's sides are whole 4×4 blocks, where `maxSide` allows.

    /// The longest side that a page, and so a rectangle, may have.
    [[nodiscard]] int longestSide() const;
};

struct PackedRectangle
{
    int page = 0;
    QPoint corner;

    bool operator==(const PackedRectangle &) const = default;
};

struct Packing
{
    QList<QSize> pages;
    QList<PackedRectangle> placements; ///< One for each rectangle, in their order.
};

/// Puts rectangles on few and small pages, without turning them. Each must fit on a page. A pure function.
[[nodiscard]] Packing packRectangles(const QList<QSize> &sizes, const PackingRules &rules);

} // namespace kiln
