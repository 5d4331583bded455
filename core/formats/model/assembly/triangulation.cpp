#include "core/formats/model/assembly/triangulation.h"

#include <algorithm>

namespace kiln::model {
namespace {

struct Outline
{
    std::span<const glm::dvec3> corners;
    glm::dvec3 front = areaVector(corners);

    /// Positive for a turn to the left, seen from the front.
    [[nodiscard]] double turn(size_t from, size_t over, size_t to) const
    {
        return glm::dot(glm::cross(corners[over] - corners[from], corners[to] - corners[over]), front);
    }

    [[nodiscard]] double turnAt(size_t corner) const
    {
        return turn((corner + corners.size() - 1) % corners.size(), corner, (corner + 1) % corners.size());
    }

    /// A bridge to a hole visits its two ends twice, so a corner of the triangle is not within it.
    [[nodiscard]] bool isWithin(size_t corner, size_t a, size_t b, size_t c) const
    {
        return turn(a, b, corner) >= 0 && turn(b, c, corner) >= 0 && turn(c, a, corner) >= 0
               && corners[corner] != corners[a] && corners[corner] != corners[b] && corners[corner] != corners[c];
    }
};

/// Meisters' method: cuts off a corner whose triangle holds no other, until none is left.
void clipEars(const Outline &outline, auto addTriangle)
{
    const size_t count = outline.corners.size();
    std::vector<size_t> next(count);
    std::vector<size_t> dents;
    for (size_t i = 0; i < count; ++i) {
        next[i] = (i + 1) % count;
        if (outline.turnAt(i) <= 0)
            dents.push_back(i);
    }
    // A face that crosses itself has no right answer, and must not cost cubic time.
    size_t triesLeft = count * 64;
    size_t misses = 0;
    for (size_t a = 0, left = count; left > 2;) {
        const size_t b = next[a];
        const size_t c = next[b];
        const auto blocks = [&](size_t dent) { return outline.isWithin(dent, a, b, c); };
        if (misses < left && triesLeft > 0 && (outline.turn(a, b, c) <= 0 || std::ranges::any_of(dents, blocks))) {
            ++misses;
            --triesLeft;
            a = b;
            continue;
        }
        addTriangle(a, b, c);
        std::erase(dents, b);
        next[a] = c;
        a = c;
        misses = 0;
        --left;
    }
}

} // namespace

glm::dvec3 areaVector(std::span<const glm::dvec3> outline)
{
    glm::dvec3 sum(0);
    for (size_t i = 2; i < outline.size(); ++i)
        sum += glm::cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    return sum;
}

void appendTriangles(std::vector<quint32> &indices, std::span<const glm::dvec3> corners,
                     std::span<const quint32> vertices)
{
    const auto addTriangle = [&](size_t a, size_t b, size_t c) {
        for (const size_t corner : {a, b, c})
            indices.push_back(vertices[corner]);
    };
    const Outline outline{corners};
    if (corners.size() != 4)
        return clipEars(outline, addTriangle);
    const size_t first = outline.turn(0, 1, 2) <= 0 || outline.turn(2, 3, 0) <= 0 ? 1 : 0;
    addTriangle(first, first + 1, first + 2);
    addTriangle(first, first + 2, (first + 3) % 4);
}

} // namespace kiln::model
