#pragma once

#include "core/formats/model/geometry/geometry.h"

/// Pure functions over meshoptimizer. None but simplified() changes a triangle.
namespace kiln::model {

/// Points the indices of equal vertices at one of them.
void weldVertices(Geometry &geometry);

/// Orders a list of triangles for the vertex cache, and then against overdraw.
void orderTriangles(Geometry &geometry);

/// Puts vertices in the order of their first use, and drops those that have none.
void orderVertices(Geometry &geometry);

/// About half of `triangles`, over the same vertices, and never none.
[[nodiscard]] std::vector<quint32> simplified(const Geometry &geometry, const std::vector<quint32> &triangles);

} // namespace kiln::model
