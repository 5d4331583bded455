#include "core/formats/map/brush.h"

#include <algorithm>

namespace kiln::worlds {
namespace {

/// Far above the rounding of doubles at the edge of the world, and far below what anyone models.
constexpr double exactness = 1e-6;

bool isFinite(const FacePoints &points)
{
    return std::ranges::all_of(points, [](const Vec3 &point) { return std::isfinite(glm::dot(point, point)); });
}

/// A square on the plane that reaches beyond the world in every direction.
Polygon coverPlane(const Plane &plane)
{
    constexpr double reach = 4 * maxCoordinate;
    const Vec3 other = std::abs(plane.normal.z) < 0.7 ? Vec3(0, 0, 1) : Vec3(1, 0, 0);
    const Vec3 right = glm::normalize(glm::cross(other, plane.normal)) * reach;
    const Vec3 up = glm::cross(plane.normal, right);
    const Vec3 centre = plane.normal * plane.distance;
    return {centre - right - up, centre + right - up, centre + right + up, centre - right + up};
}

Polygon cutFace(const Face &face, const std::vector<Face> &faces)
{
    Polygon polygon = coverPlane(face.plane);
    for (const Face &other : faces) {
        const Side side = &other == &face ? Side::On : sideOf(polygon, other.plane, exactness);
        if (side == Side::Outside)
            return {};
        if (side == Side::Both)
            polygon = clip(polygon, other.plane, Side::Inside, exactness);
    }
    return polygon;
}

bool repeats(const Face &face, const Face &earlier)
{
    constexpr double parallel = 1 - 1e-9;
    return glm::dot(face.plane.normal, earlier.plane.normal) > parallel
           && sideOf(face.polygon, earlier.plane, exactness) == Side::On;
}

/// Rounds off the noise of cutting, so that a corner on the grid is exactly on it.
void tidy(Polygon &polygon)
{
    constexpr double stepsPerUnit = 1 << 22;
    for (Vec3 &corner : polygon)
        corner = glm::round(corner * stepsPerUnit) / stepsPerUnit;
}

Result<void> checkVolume(const Brush &brush)
{
    if (!brush.faces.empty() && !(isInWorld(brush.bounds.min) && isInWorld(brush.bounds.max))) {
        return makeError(Tr::tr("Its faces do not close it, or it reaches more than %1 units from the origin.")
                             .arg(qint64(maxCoordinate)));
    }
    const auto hasDepthBehind = [&](const Face &face) {
        return std::ranges::any_of(brush.faces, [&](const Face &other) {
            return sideOf(other.polygon, face.plane, exactness) == Side::Inside;
        });
    };
    if (brush.faces.size() < 4 || !hasDepthBehind(brush.faces.front()))
        return makeError(Tr::tr("It has no volume: it is flat, or inside out."));
    return {};
}

} // namespace

Result<Brush> buildBrush(const MapBrush &source, const std::vector<Material> &materials)
{
    if (source.faces.size() > maxFacesPerBrush)
        return makeError(Tr::tr("It has more than %1 faces.").arg(maxFacesPerBrush));
    std::vector<Face> faces;
    for (const MapFace &face : source.faces) {
        if (!isFinite(face.points))
            return makeError(Tr::tr("One of its points is not a finite number."));
        if (const Vec3 normal = faceNormal(face.points); normal != Vec3(0))
            faces.push_back({&face, {normal, glm::dot(normal, face.points[1])}, {}, materials[face.texture].isDrawn});
    }

    Brush brush{.substance = substanceOf(source, materials)};
    for (Face &face : faces)
        face.polygon = cutFace(face, faces);
    for (Face &face : faces) {
        const auto isRepeated = [&](const Face &earlier) { return repeats(face, earlier); };
        if (face.polygon.size() < 3 || std::ranges::any_of(brush.faces, isRepeated))
            continue;
        tidy(face.polygon);
        brush.bounds.add(boundsOf(face.polygon));
        brush.faces.push_back(std::move(face));
    }
    KILN_TRY(checkVolume(brush));
    return brush;
}

} // namespace kiln::worlds
