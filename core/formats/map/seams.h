#pragma once

#include "core/formats/map/hidden_faces.h"

namespace kiln::worlds {

/// A fragment as triangles.
struct Triangulation
{
    const Face *face = nullptr;
    std::vector<Vec3> points;
    std::vector<quint32> indices;
};

/// Triangles with no cracks between them: corners that nearly meet become equal, and an edge that
/// passes through another fragment's corner (a T-junction) gains a vertex there.
[[nodiscard]] std::vector<Triangulation> triangulateSeamlessly(std::span<const Fragment> fragments);

} // namespace kiln::worlds
