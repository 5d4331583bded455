#include "core/release/sizes/treemap.h"

#include <QMarginsF>

#include <numeric>

namespace kiln::sizes {
namespace {

/// In square pixels: the least that a pointer can still pick out.
constexpr double smallestTile = 120;
constexpr double framePadding = 3;

struct Row
{
    double sum = 0;
    double smallest = std::numeric_limits<double>::max();
    double largest = 0;

    [[nodiscard]] Row with(double area) const
    {
        return {sum + area, std::min(smallest, area), std::max(largest, area)};
    }
    [[nodiscard]] double worstAspect(double side) const
    {
        const double thicknessSquared = sum * sum / (side * side);
        return std::max(largest / thicknessSquared, thicknessSquared / smallest);
    }
};

struct Layout
{
    const SizeTree &tree;
    double headingHeight;
    std::vector<Tile> tiles;

    void addParts(int node, const QRectF &area, int depth)
    {
        const double areaPerByte = area.width() * area.height() / double(std::max<qint64>(tree[node].weight.size, 1));
        const std::vector<int> &parts = tree[node].children;
        std::vector<qint64> weights;
        for (const int part : parts) {
            if (double(tree[part].weight.size) * areaPerByte < smallestTile)
                break;
            weights.push_back(tree[part].weight.size);
        }
        const size_t shown = weights.size();
        Weight rest;
        for (const int part : std::span(parts).subspan(shown))
            rest += tree[part].weight;
        if (rest.size > 0)
            weights.push_back(rest.size);

        const std::vector<QRectF> rects = squarify(weights, area);
        for (size_t index = 0; index < shown; ++index)
            add(parts[index], rects[index], depth);
        if (rest.size > 0)
            tiles.push_back({Tile::Kind::Rest, node, depth, rects.back(), rest, tree[parts[shown]].type});
    }

    void add(int node, const QRectF &rect, int depth)
    {
        const SizeNode &it = tree[node];
        const bool isFrame =
            !it.children.empty() && rect.width() >= 3 * headingHeight && rect.height() >= 2.2 * headingHeight;
        tiles.push_back({isFrame ? Tile::Kind::Frame : Tile::Kind::Solid, node, depth, rect, it.weight, it.type});
        if (isFrame)
            addParts(node, rect - QMarginsF(framePadding, headingHeight, framePadding, framePadding), depth + 1);
    }
};

} // namespace

std::vector<QRectF> squarify(std::span<const qint64> weights, QRectF area)
{
    std::vector<QRectF> rects;
    if (area.isEmpty())
        return std::vector(weights.size(), QRectF(area.topLeft(), QSizeF(0, 0)));
    for (qint64 left = std::reduce(weights.begin(), weights.end()); !weights.empty();) {
        const bool isColumn = area.width() >= area.height();
        const double side = isColumn ? area.height() : area.width();
        const double scale = area.width() * area.height() / double(left);
        size_t count = 1;
        for (Row row = Row().with(double(weights[0]) * scale); count < weights.size(); ++count) {
            const Row longer = row.with(double(weights[count]) * scale);
            if (longer.worstAspect(side) > row.worstAspect(side))
                break;
            row = longer;
        }
        const qint64 taken = std::reduce(weights.begin(), weights.begin() + qsizetype(count));
        const double thickness = (isColumn ? area.width() : area.height()) * double(taken) / double(left);
        for (double along = 0; const qint64 weight : weights.first(count)) {
            const double length = side * double(weight) / double(taken);
            rects.push_back(isColumn ? QRectF(area.left(), area.top() + along, thickness, length)
                                     : QRectF(area.left() + along, area.top(), length, thickness));
            along += length;
        }
        area.adjust(isColumn ? thickness : 0, isColumn ? 0 : thickness, 0, 0);
        weights = weights.subspan(count);
        left -= taken;
    }
    return rects;
}

std::vector<Tile> layOutTreemap(const SizeTree &tree, int top, QRectF area, double headingHeight)
{
    Layout layout{tree, headingHeight};
    layout.addParts(top, area, 0);
    return std::move(layout.tiles);
}

} // namespace kiln::sizes
