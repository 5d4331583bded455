#include "core/formats/map/patch.h"

#include "core/formats/map/polygon.h"

#include <algorithm>

namespace kiln::worlds {
namespace {

/// The same for every curve, so that two patches which share one have no crack between them.
constexpr int stepsPerCurve = 8;

/// The three by three control points of one Bézier surface, by column and then row.
using Cell = std::array<std::array<ControlPoint, 3>, 3>;
using Weights = std::array<double, 3>;

Weights valueWeights(double t)
{
    return {(1 - t) * (1 - t), 2 * t * (1 - t), t * t};
}

Weights slopeWeights(double t)
{
    return {2 * t - 2, 2 - 4 * t, 2 * t};
}

ControlPoint blend(const Cell &cell, const Weights &columns, const Weights &rows)
{
    ControlPoint sum;
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 3; ++row) {
            sum.position += cell[column][row].position * (columns[column] * rows[row]);
            sum.uv += cell[column][row].uv * (columns[column] * rows[row]);
        }
    }
    return sum;
}

Vec3 normalAt(const Cell &cell, Vec2 at)
{
    // Where an edge shrinks to a point, as at the tip of a cone, the surface just beside it decides.
    for (const double inwards : {0.0, 0.001, 0.1}) {
        const Vec2 near = glm::mix(at, Vec2(0.5), inwards);
        const Vec3 normal = glm::cross(blend(cell, slopeWeights(near.x), valueWeights(near.y)).position,
                                       blend(cell, valueWeights(near.x), slopeWeights(near.y)).position);
        if (glm::length(normal) > closeness * closeness)
            return glm::normalize(normal);
    }
    return {0, 0, 1};
}

bool isEven(const ControlPoint &first, const ControlPoint &middle, const ControlPoint &last)
{
    constexpr double uvCloseness = 1e-4;
    return glm::distance((first.position + last.position) * 0.5, middle.position) <= closeness
           && glm::distance((first.uv + last.uv) * 0.5, middle.uv) <= uvCloseness;
}

bool isTwisted(const Cell &cell)
{
    const Vec3 &corner = cell[0][0].position;
    const Vec3 normal = faceNormal({cell[2][0].position, corner, cell[0][2].position});
    return std::abs(glm::dot(normal, cell[2][2].position - corner)) > closeness;
}

Cell cellAt(const MapPatch &patch, size_t column, size_t row)
{
    Cell cell;
    for (size_t i = 0; i < 3; ++i)
        std::copy_n(patch.columns[2 * column + i].begin() + ptrdiff_t(2 * row), 3, cell[i].begin());
    return cell;
}

void addTriangle(Surface &surface, quint32 a, quint32 b, quint32 c)
{
    const auto &vertices = surface.vertices;
    const Vec3 area =
        glm::cross(vertices[b].position - vertices[a].position, vertices[c].position - vertices[a].position);
    if (glm::length(area) > closeness * closeness)
        surface.indices.insert(surface.indices.end(), {a, b, c});
}

void addCell(Surface &surface, const Cell &cell, int columnSteps, int rowSteps)
{
    for (int column = 0; column <= columnSteps; ++column) {
        for (int row = 0; row <= rowSteps; ++row) {
            const Vec2 at(double(column) / columnSteps, double(row) / rowSteps);
            const ControlPoint point = blend(cell, valueWeights(at.x), valueWeights(at.y));
            const auto here = quint32(surface.vertices.size());
            surface.vertices.push_back({point.position, normalAt(cell, at), point.uv});
            if (column > 0 && row > 0) {
                const quint32 beside = here - rowSteps - 1;
                addTriangle(surface, beside - 1, here - 1, here);
                addTriangle(surface, beside - 1, here, beside);
            }
        }
    }
}

Result<void> checkGrid(const MapPatch &patch)
{
    const auto isOddFromThree = [](size_t count) { return count >= 3 && count % 2 == 1; };
    const auto isLikeTheFirst = [&](const auto &column) { return column.size() == patch.columns.front().size(); };
    if (!isOddFromThree(patch.columns.size()) || !isOddFromThree(patch.columns.front().size())
        || !std::ranges::all_of(patch.columns, isLikeTheFirst))
        return makeError(Tr::tr("Its points must form a grid whose width and height are odd, and at least 3."));
    for (const auto &column : patch.columns) {
        if (!std::ranges::all_of(column, isInWorld, &ControlPoint::position))
            return makeError(Tr::tr("It reaches more than %1 units from the origin.").arg(qint64(maxCoordinate)));
    }
    return {};
}

} // namespace

Result<Surface> tessellate(const MapPatch &patch)
{
    KILN_TRY(checkGrid(patch));
    // A whole column or row of cells is cut alike, so that neighbours meet.
    std::vector<int> columnSteps(patch.columns.size() / 2, 1);
    std::vector<int> rowSteps(patch.columns.front().size() / 2, 1);
    for (size_t column = 0; column < columnSteps.size(); ++column) {
        for (size_t row = 0; row < rowSteps.size(); ++row) {
            const Cell cell = cellAt(patch, column, row);
            for (int i = 0; i < 3; ++i) {
                if (isTwisted(cell) || !isEven(cell[0][i], cell[1][i], cell[2][i]))
                    columnSteps[column] = stepsPerCurve;
                if (isTwisted(cell) || !isEven(cell[i][0], cell[i][1], cell[i][2]))
                    rowSteps[row] = stepsPerCurve;
            }
        }
    }

    Surface surface{.texture = patch.texture};
    for (size_t column = 0; column < columnSteps.size(); ++column) {
        for (size_t row = 0; row < rowSteps.size(); ++row)
            addCell(surface, cellAt(patch, column, row), columnSteps[column], rowSteps[row]);
    }
    return surface;
}

} // namespace kiln::worlds
