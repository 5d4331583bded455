#pragma once

#include <glm/common.hpp>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_double.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace kiln::worlds {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Rotation = glm::dquat;

inline constexpr Rotation noRotation{1, 0, 0, 0};

/// A half-space. Its normal has length one and points out of it.
struct Plane
{
    Vec3 normal{};
    double distance = 0;

    /// Positive outside.
    [[nodiscard]] double heightOf(const Vec3 &point) const { return glm::dot(normal, point) - distance; }
};

/// An axis-aligned box, which starts empty.
struct Box
{
    Vec3 min{std::numeric_limits<double>::infinity()};
    Vec3 max{-std::numeric_limits<double>::infinity()};

    [[nodiscard]] bool isEmpty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return (min + max) * 0.5; }
    [[nodiscard]] Box grownBy(double margin) const { return {min - margin, max + margin}; }

    [[nodiscard]] bool touches(const Box &other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y
               && min.z <= other.max.z && other.min.z <= max.z;
    }

    [[nodiscard]] int longestAxis() const
    {
        const Vec3 size = max - min;
        return size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    }

    void add(const Vec3 &point) { add(Box{point, point}); }

    void add(const Box &other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
};

/// Where something is, and how it is turned, within an outer space.
struct Placement
{
    Vec3 location{};
    Rotation orientation = noRotation;

    [[nodiscard]] Vec3 toOuter(const Vec3 &point) const { return location + orientation * point; }

    /// This placement as `parent` sees it, when both are given in one space.
    [[nodiscard]] Placement relativeTo(const Placement &parent) const
    {
        const Rotation back = glm::conjugate(parent.orientation);
        return {back * (location - parent.location), back * orientation};
    }
};

} // namespace kiln::worlds
