#pragma once

#include "core/formats/world/space.h"

#include <vector>

namespace kiln::worlds {

/// The corners of a flat, convex shape, anticlockwise when seen from its front.
using Polygon = std::vector<Vec3>;

/// In map units, points this close are one point, and a point this close to a plane or an edge is on it.
/// Radiant saves six digits, and the finest grid of any editor is 60 times as wide.
inline constexpr double closeness = 0.002;

enum class Side { On, Inside, Outside, Both };

[[nodiscard]] Side sideOf(const Polygon &polygon, const Plane &plane, double tolerance);

/// The part of a polygon on one side of a plane that it crosses.
[[nodiscard]] Polygon clip(const Polygon &polygon, const Plane &plane, Side kept, double tolerance);

[[nodiscard]] Box boundsOf(const Polygon &polygon);

} // namespace kiln::worlds
