#pragma once

#include "core/formats/model/geometry/geometry.h"

namespace kiln::model {

/// Adds TANGENT to welded triangles that have normals and the texture coordinates `uvSet`, and no
/// tangents yet. As in MikkTSpace, faces count by their angle at a vertex, and a vertex is split
/// where the texture is mirrored.
void addTangents(Geometry &geometry, int uvSet);

} // namespace kiln::model
