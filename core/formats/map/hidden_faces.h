#pragma once

#include "core/formats/map/brush.h"

#include <span>

namespace kiln::worlds {

/// A face, or a convex part of one.
struct Fragment
{
    const Face *face = nullptr;
    Polygon polygon;
};

/// Every drawn face, whole.
[[nodiscard]] std::vector<Fragment> drawnFaces(std::span<const Brush> brushes);

/// The parts of the drawn faces that are neither inside an opaque brush nor pressed against one, nor
/// between two brushes of a liquid. Where two faces share a surface, the later brush's is kept.
[[nodiscard]] std::vector<Fragment> visibleFragments(std::span<const Brush> brushes);

} // namespace kiln::worlds
