#pragma once

#include <array>
#include <span>

namespace kiln::runtime {

struct Vec3
{
    float x = 0, y = 0, z = 0;

    bool operator==(const Vec3 &) const = default;
};

/// A rotation, as a unit quaternion.
struct Quat
{
    float x = 0, y = 0, z = 0, w = 1;

    bool operator==(const Quat &) const = default;
};

/// A rotation followed by a move.
struct Transform
{
    Vec3 location;
    Quat orientation;

    [[nodiscard]] Vec3 apply(Vec3 point) const;
    [[nodiscard]] Transform inverse() const;
    /// Column-major, as in glTF and OpenGL.
    [[nodiscard]] std::array<float, 16> matrix() const;
};

/// `child` first, then `parent`.
[[nodiscard]] Transform operator*(const Transform &parent, const Transform &child);
/// Scaled to unit length. A zero quaternion gives no rotation.
[[nodiscard]] Quat normalized(Quat rotation);

struct Box
{
    Vec3 min;
    Vec3 max;
};

/// The points p with dot(normal, p) = distance. The normal points out of the solid that the plane bounds.
struct Plane
{
    Vec3 normal;
    float distance = 0;
};

/// What a camera sees.
struct Frustum
{
    /// The depth range of clip space: OpenGL's, or that of Vulkan, Direct3D and Metal.
    enum class Depth { MinusOneToOne, ZeroToOne };

    std::array<Plane, 6> planes;

    /// From projection × view, column-major.
    [[nodiscard]] static Frustum fromMatrix(std::span<const float, 16> matrix, Depth depth = Depth::MinusOneToOne);
    /// False only if `box`, placed by `transform`, is wholly outside one of the planes.
    [[nodiscard]] bool mayContain(const Box &box, const Transform &transform = {}) const;
};

} // namespace kiln::runtime
