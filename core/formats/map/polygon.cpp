#include "core/formats/map/polygon.h"

namespace kiln::worlds {

Side sideOf(const Polygon &polygon, const Plane &plane, double tolerance)
{
    bool hasInside = false;
    bool hasOutside = false;
    for (const Vec3 &corner : polygon) {
        const double height = plane.heightOf(corner);
        hasInside |= height < -tolerance;
        hasOutside |= height > tolerance;
    }
    if (hasInside)
        return hasOutside ? Side::Both : Side::Inside;
    return hasOutside ? Side::Outside : Side::On;
}

Polygon clip(const Polygon &polygon, const Plane &plane, Side kept, double tolerance)
{
    const double sign = kept == Side::Inside ? 1 : -1;
    Polygon part;
    part.reserve(polygon.size() + 1);
    Vec3 from = polygon.back();
    double fromHeight = sign * plane.heightOf(from);
    for (const Vec3 &to : polygon) {
        const double toHeight = sign * plane.heightOf(to);
        if (std::min(fromHeight, toHeight) < -tolerance && std::max(fromHeight, toHeight) > tolerance)
            part.push_back(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
        if (toHeight <= tolerance)
            part.push_back(to);
        from = to;
        fromHeight = toHeight;
    }
    return part;
}

Box boundsOf(const Polygon &polygon)
{
    Box box;
    for (const Vec3 &corner : polygon)
        box.add(corner);
    return box;
}

} // namespace kiln::worlds
