#include <kiln/geometry.h>

#include <algorithm>
#include <cmath>

namespace kiln::runtime {

namespace {

Vec3 operator+(Vec3 a, Vec3 b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

Vec3 operator*(Vec3 v, float factor)
{
    return {v.x * factor, v.y * factor, v.z * factor};
}

float dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Quat conjugate(Quat q)
{
    return {-q.x, -q.y, -q.z, q.w};
}

Quat operator*(Quat a, Quat b)
{
    const Vec3 u{a.x, a.y, a.z};
    const Vec3 v{b.x, b.y, b.z};
    const Vec3 axis = v * a.w + u * b.w + cross(u, v);
    return {axis.x, axis.y, axis.z, a.w * b.w - dot(u, v)};
}

Vec3 rotate(Quat q, Vec3 v)
{
    const Vec3 axis{q.x, q.y, q.z};
    const Vec3 twice = cross(axis, v) * 2;
    return v + twice * q.w + cross(axis, twice);
}

} // namespace

Vec3 Transform::apply(Vec3 point) const
{
    return rotate(orientation, point) + location;
}

Transform Transform::inverse() const
{
    const Quat back = conjugate(orientation);
    return {rotate(back, location * -1), back};
}

std::array<float, 16> Transform::matrix() const
{
    const Vec3 x = rotate(orientation, {1, 0, 0});
    const Vec3 y = rotate(orientation, {0, 1, 0});
    const Vec3 z = rotate(orientation, {0, 0, 1});
    return {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, location.x, location.y, location.z, 1};
}

Transform operator*(const Transform &parent, const Transform &child)
{
    // Without normalising, rounding errors would scale the end of a long chain.
    return {parent.apply(child.location), normalized(parent.orientation * child.orientation)};
}

Quat normalized(Quat rotation)
{
    const double x = rotation.x, y = rotation.y, z = rotation.z, w = rotation.w;
    const double length = std::sqrt(x * x + y * y + z * z + w * w);
    if (length == 0)
        return {};
    return {float(x / length), float(y / length), float(z / length), float(w / length)};
}

Frustum Frustum::fromMatrix(std::span<const float, 16> matrix, Depth depth)
{
    // A point is in view where `sign` × its clip coordinate is at most `limit` × its w.
    const auto plane = [&](size_t axis, float sign, float limit) {
        const auto term = [&](size_t column) {
            return sign * matrix[4 * column + axis] - limit * matrix[4 * column + 3];
        };
        return Plane{{term(0), term(1), term(2)}, -term(3)};
    };
    const float nearLimit = depth == Depth::MinusOneToOne ? 1 : 0;
    return {
        {plane(0, -1, 1), plane(0, 1, 1), plane(1, -1, 1), plane(1, 1, 1), plane(2, -1, nearLimit), plane(2, 1, 1)}};
}

bool Frustum::mayContain(const Box &box, const Transform &transform) const
{
    return std::ranges::none_of(planes, [&](const Plane &plane) {
        const Vec3 normal = rotate(conjugate(transform.orientation), plane.normal);
        const Vec3 innermost{normal.x > 0 ? box.min.x : box.max.x, normal.y > 0 ? box.min.y : box.max.y,
                             normal.z > 0 ? box.min.z : box.max.z};
        return dot(normal, innermost) + dot(plane.normal, transform.location) > plane.distance;
    });
}

} // namespace kiln::runtime
