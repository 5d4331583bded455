#include "core/formats/map/seams.h"

#include "core/formats/map/box_tree.h"

#include <QHash>

#include <algorithm>

namespace kiln::worlds {
namespace {

/// The numbers of a fragment's points, in order around it.
using Outline = std::vector<int>;

/// Numbers points, giving one number to those that nearly meet.
class Welder
{
public:
    explicit Welder(size_t expectedCount) { m_latestInCell.reserve(qsizetype(expectedCount)); }

    [[nodiscard]] const std::vector<Vec3> &points() const { return m_points; }

    Outline weld(const Polygon &polygon)
    {
        Outline outline;
        outline.reserve(polygon.size());
        for (const Vec3 &corner : polygon) {
            const int number = numberOf(corner);
            if (std::ranges::find(outline, number) == outline.end())
                outline.push_back(number);
        }
        return outline;
    }

private:
    static constexpr int none = -1;

    /// Cells are centred on the editors' grids, so that most searches stay in one.
    static glm::ivec3 cellOf(const Vec3 &point) { return glm::floor(point * 4.0 + 0.5); }

    /// Far-apart cells may share a key, which costs only a comparison.
    static quint64 keyOf(int x, int y, int z) { return (quint64(x) << 42) + (quint64(y) << 21) + quint64(z); }

    int numberOf(const Vec3 &point)
    {
        const glm::ivec3 low = cellOf(point - closeness);
        const glm::ivec3 high = cellOf(point + closeness);
        for (int x = low.x; x <= high.x; ++x) {
            for (int y = low.y; y <= high.y; ++y) {
                for (int z = low.z; z <= high.z; ++z) {
                    if (const int found = findInCell(keyOf(x, y, z), point); found != none)
                        return found;
                }
            }
        }
        const glm::ivec3 cell = cellOf(point);
        const quint64 key = keyOf(cell.x, cell.y, cell.z);
        m_earlierInCell.push_back(m_latestInCell.value(key, none));
        m_points.push_back(point);
        return m_latestInCell[key] = int(m_points.size()) - 1;
    }

    [[nodiscard]] int findInCell(quint64 key, const Vec3 &point) const
    {
        int number = m_latestInCell.value(key, none);
        while (number != none && glm::distance(m_points[number], point) > closeness)
            number = m_earlierInCell[number];
        return number;
    }

    std::vector<Vec3> m_points;
    QHash<quint64, int> m_latestInCell;
    std::vector<int> m_earlierInCell; ///< For each point.
};

/// Finds the points that lie on an edge.
class JunctionFinder
{
public:
    explicit JunctionFinder(const std::vector<Vec3> &points) : m_points(points), m_tree(boxesAround(points)) {}

    /// Appends those strictly between the ends, in order.
    void appendBetween(const Vec3 &from, const Vec3 &to, const Outline &except, std::vector<Vec3> &points)
    {
        const double length = glm::distance(from, to);
        const Vec3 direction = (to - from) / length;
        const Box around{glm::min(from, to), glm::max(from, to)};
        m_found.clear();
        m_tree.search([&](const Box &box) { return box.touches(around) && isCrossed(box, from, direction); },
                      [&](int number) {
                          const Vec3 offset = m_points[number] - from;
                          const double along = glm::dot(offset, direction);
                          if (along > 0 && along < length && glm::distance(offset, direction * along) <= closeness
                              && std::ranges::find(except, number) == except.end())
                              m_found.emplace_back(along, number);
                      });
        std::ranges::sort(m_found);
        for (const auto &[along, number] : m_found)
            points.push_back(m_points[number]);
    }

private:
    static std::vector<Box> boxesAround(const std::vector<Vec3> &points)
    {
        std::vector<Box> boxes;
        boxes.reserve(points.size());
        for (const Vec3 &point : points)
            boxes.push_back(Box{point, point}.grownBy(closeness));
        return boxes;
    }

    /// Whether a line passes through the box, by separating axes. Without this, a long diagonal edge
    /// would visit every point in its own box.
    static bool isCrossed(const Box &box, const Vec3 &start, const Vec3 &direction)
    {
        const Vec3 half = (box.max - box.min) * 0.5;
        const Vec3 lean = glm::abs(direction);
        const Vec3 miss = glm::abs(glm::cross(direction, box.centre() - start));
        return miss.x <= half.y * lean.z + half.z * lean.y && miss.y <= half.x * lean.z + half.z * lean.x
               && miss.z <= half.x * lean.y + half.y * lean.x;
    }

    const std::vector<Vec3> &m_points;
    BoxTree m_tree;
    std::vector<std::pair<double, int>> m_found;
};

/// A fan from a corner would have flat triangles along either of its own edges that has junctions.
/// So it takes a corner with two plain edges, or else a new point in the middle.
void addFan(Triangulation &shape, const std::vector<bool> &isCorner)
{
    const auto count = quint32(shape.points.size());
    const auto addTriangles = [&](quint32 hub, quint32 first, quint32 triangles) {
        for (quint32 i = first; i < first + triangles; ++i)
            shape.indices.insert(shape.indices.end(), {hub, i % count, (i + 1) % count});
    };
    Vec3 sum(0);
    for (quint32 i = 0; i < count; ++i) {
        if (isCorner[(i + count - 1) % count] && isCorner[i] && isCorner[(i + 1) % count])
            return addTriangles(i, i + 1, count - 2);
        sum += shape.points[i];
    }
    shape.points.push_back(sum / double(count));
    addTriangles(count, 0, count);
}

} // namespace

std::vector<Triangulation> triangulateSeamlessly(std::span<const Fragment> fragments)
{
    Welder welder(2 * fragments.size());
    std::vector<Outline> outlines;
    outlines.reserve(fragments.size());
    for (const Fragment &fragment : fragments)
        outlines.push_back(welder.weld(fragment.polygon));

    const std::vector<Vec3> &points = welder.points();
    JunctionFinder junctions(points);
    std::vector<Triangulation> shapes;
    std::vector<bool> isCorner;
    for (size_t i = 0; i < outlines.size(); ++i) {
        const Outline &outline = outlines[i];
        if (outline.size() < 3)
            continue;
        Triangulation &shape = shapes.emplace_back(Triangulation{fragments[i].face});
        isCorner.clear();
        for (size_t corner = 0; corner < outline.size(); ++corner) {
            const Vec3 &from = points[outline[corner]];
            shape.points.push_back(from);
            isCorner.push_back(true);
            junctions.appendBetween(from, points[outline[(corner + 1) % outline.size()]], outline, shape.points);
            isCorner.resize(shape.points.size(), false);
        }
        addFan(shape, isCorner);
    }
    return shapes;
}

} // namespace kiln::worlds
