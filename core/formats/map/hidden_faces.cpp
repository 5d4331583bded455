#include "core/formats/map/hidden_faces.h"

#include "core/formats/map/box_tree.h"

#include <algorithm>

namespace kiln::worlds {
namespace {

using Brushes = std::vector<const Brush *>;

bool isOpaque(const Brush &brush)
{
    return brush.substance == Substance::Opaque && std::ranges::any_of(brush.faces, &Face::isDrawn);
}

bool canHide(const Brush &cover, const Brush &brush)
{
    if (&cover == &brush)
        return false;
    return isOpaque(cover) || (cover.substance == Substance::Liquid && brush.substance == Substance::Liquid);
}

/// Cuts what other brushes cover out of one face.
class FaceCutter
{
public:
    FaceCutter(const Brush &brush, const Face &face) : m_brush(brush), m_face(face) {}

    /// Each cut shares the covers out among the pieces. So a floor with a thousand pillars on it is
    /// divided as a k-d tree would be, and no piece is tried against them all.
    void cut(const Brushes &covers, std::vector<Fragment> &fragments)
    {
        queue(m_face.polygon, covers);
        while (!m_pieces.empty()) {
            Piece piece = std::move(m_pieces.back());
            m_pieces.pop_back();
            if (piece.covers.empty())
                fragments.push_back({&m_face, std::move(piece.polygon)});
            else
                subtractMiddleCover(piece);
        }
    }

private:
    struct Blade
    {
        Plane plane;
        double tolerance = 0;
    };

    struct Piece
    {
        Polygon polygon;
        Brushes covers; ///< Each of them hides some of it.
    };

    void queue(Polygon polygon, const Brushes &candidates)
    {
        const Box near = boundsOf(polygon).grownBy(closeness);
        Brushes covers;
        for (const Brush *cover : candidates) {
            if (cover->bounds.touches(near) && hidesSomeOf(*cover, polygon))
                covers.push_back(cover);
        }
        m_pieces.push_back({std::move(polygon), std::move(covers)});
    }

    [[nodiscard]] bool hidesSomeOf(const Brush &cover, const Polygon &polygon) const
    {
        Polygon clipped;
        for (const Face &wall : cover.faces) {
            const Polygon &inside = clipped.empty() ? polygon : clipped;
            const auto [plane, tolerance] = bladeOf(wall, cover);
            const Side side = sideOf(inside, plane, tolerance);
            if (side == Side::Outside || side == Side::On)
                return false;
            if (side == Side::Both)
                clipped = clip(inside, plane, Side::Inside, tolerance);
        }
        return true;
    }

    /// A wall that is parallel to the face cuts sharply, and a little in front of itself or behind. So
    /// of two faces that nearly share a surface, exactly one is kept at every point. With a tolerance,
    /// each could give way to the other, and leave a hole.
    [[nodiscard]] Blade bladeOf(const Face &wall, const Brush &cover) const
    {
        constexpr double parallel = 0.9999;
        const double agreement = glm::dot(wall.plane.normal, m_face.plane.normal);
        if (std::abs(agreement) < parallel)
            return {wall.plane, closeness};
        const bool wallWins = agreement < 0 || (wall.isDrawn && (&cover > &m_brush || !canHide(m_brush, cover)));
        const double shift = closeness * 0.9;
        return {{wall.plane.normal, wall.plane.distance + (wallWins ? shift : -shift)}, 0};
    }

    /// Takes out the middle cover along the axis on which they spread most, cutting across that axis first.
    void subtractMiddleCover(Piece &piece)
    {
        Box centres;
        for (const Brush *cover : piece.covers)
            centres.add(cover->bounds.centre());
        const int axis = centres.longestAxis();

        // Addresses follow the file's order, so they settle ties the same way everywhere.
        const auto middle = piece.covers.begin() + std::ssize(piece.covers) / 2;
        std::ranges::nth_element(piece.covers, middle, {},
                                 [axis](const Brush *cover) { return std::pair(cover->bounds.centre()[axis], cover); });
        std::vector<Blade> blades;
        for (const Face &wall : (*middle)->faces)
            blades.push_back(bladeOf(wall, **middle));
        std::ranges::stable_sort(blades, {},
                                 [axis](const Blade &blade) { return -std::abs(blade.plane.normal[axis]); });
        piece.covers.erase(middle);

        for (const auto &[plane, tolerance] : blades) {
            const Side side = sideOf(piece.polygon, plane, tolerance);
            if (side == Side::Inside)
                continue;
            if (side != Side::Both) // The overlap was a sliver, which cuts in this order do not leave.
                return queue(std::move(piece.polygon), piece.covers);
            queue(clip(piece.polygon, plane, Side::Outside, tolerance), piece.covers);
            piece.polygon = clip(piece.polygon, plane, Side::Inside, tolerance);
        }
    }

    const Brush &m_brush;
    const Face &m_face;
    std::vector<Piece> m_pieces;
};

} // namespace

std::vector<Fragment> drawnFaces(std::span<const Brush> brushes)
{
    std::vector<Fragment> fragments;
    for (const Brush &brush : brushes) {
        for (const Face &face : brush.faces) {
            if (face.isDrawn)
                fragments.push_back({&face, face.polygon});
        }
    }
    return fragments;
}

std::vector<Fragment> visibleFragments(std::span<const Brush> brushes)
{
    std::vector<Box> boxes;
    for (const Brush &brush : brushes)
        boxes.push_back(brush.bounds.grownBy(closeness));
    const BoxTree tree(boxes);

    std::vector<Fragment> fragments;
    Brushes covers;
    for (const Brush &brush : brushes) {
        covers.clear();
        tree.search([&](const Box &box) { return box.touches(brush.bounds); },
                    [&](int index) {
                        if (canHide(brushes[index], brush))
                            covers.push_back(&brushes[index]);
                    });
        for (const Face &face : brush.faces) {
            if (face.isDrawn)
                FaceCutter(brush, face).cut(covers, fragments);
        }
    }
    return fragments;
}

} // namespace kiln::worlds
