#include "core/formats/map/texture_projection.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace kiln::worlds {
namespace {

/// Editors take a scale of zero for one.
Vec2 usable(const Vec2 &scale)
{
    return {scale.x == 0 ? 1 : scale.x, scale.y == 0 ? 1 : scale.y};
}

} // namespace

Vec3 faceNormal(const FacePoints &points)
{
    const Vec3 first = points[0] - points[1];
    const Vec3 second = points[2] - points[1];
    const Vec3 normal = glm::cross(first, second);
    const double length = glm::length(normal);
    constexpr double smallestSine = 1e-12;
    return length > smallestSine * glm::length(first) * glm::length(second) ? normal / length : Vec3(0);
}

TextureProjection standardProjection(const Vec3 &normal, Vec2 offset, double degrees, Vec2 scale)
{
    // At 45 degrees the floor wins over the walls, and x over y, as in Quake's own tools.
    constexpr double tie = 1e-9;
    const Vec3 size = glm::abs(normal);
    const bool isFloor = size.z + tie >= std::max(size.x, size.y);
    const int across = !isFloor && size.x + tie >= size.y ? 1 : 0;
    const int up = isFloor ? 1 : 2;

    const double sine = std::sin(glm::radians(degrees));
    const double cosine = std::cos(glm::radians(degrees));
    Vec3 uAxis(0);
    Vec3 vAxis(0);
    uAxis[across] = cosine;
    uAxis[up] = sine;
    vAxis[across] = sine;
    vAxis[up] = -cosine;
    return valveProjection(uAxis, vAxis, offset, scale);
}

TextureProjection valveProjection(const Vec3 &uAxis, const Vec3 &vAxis, Vec2 offset, Vec2 scale)
{
    return {uAxis / usable(scale).x, vAxis / usable(scale).y, offset};
}

TextureProjection matrixProjection(const Vec3 &normal, const Vec3 &uRow, const Vec3 &vRow)
{
    constexpr double level = 1e-6;
    const bool isLevel = std::abs(normal.x) < level && std::abs(normal.y) < level;
    const Vec3 across = isLevel ? Vec3(0, 1, 0) : glm::normalize(Vec3(-normal.y, normal.x, 0));
    const Vec3 down = glm::cross(across, normal);
    return {across * uRow.x + down * uRow.y, across * vRow.x + down * vRow.y, {uRow.z, vRow.z}, false};
}

TextureProjection cornerProjection(const Vec3 &origin, const Vec3 &alongU, const Vec3 &up)
{
    constexpr double texels = 128;
    const Vec3 uEdge = alongU - origin;
    const Vec3 vEdge = origin - up;
    const Vec3 area = glm::cross(uEdge, vEdge);
    const double factor = texels / glm::dot(area, area);
    const Vec3 uAxis = glm::cross(vEdge, area) * factor;
    const Vec3 vAxis = glm::cross(area, uEdge) * factor;
    return {uAxis, vAxis, -Vec2(glm::dot(origin, uAxis), glm::dot(origin, vAxis))};
}

} // namespace kiln::worlds
