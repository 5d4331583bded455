#pragma once

#include <QtGlobal>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace kiln::model {

/// Points out of a polygon's front, and is twice as long as its area.
[[nodiscard]] glm::dvec3 areaVector(std::span<const glm::dvec3> outline);

/// Cuts a polygon of n corners, which may be concave or bridged to holes, into n − 2 triangles that face as it
/// does. Each corner is written as its entry in `vertices`.
void appendTriangles(std::vector<quint32> &indices, std::span<const glm::dvec3> outline,
                     std::span<const quint32> vertices);

} // namespace kiln::model
