#pragma once

#include "core/base/result.h"
#include "core/formats/map/materials.h"
#include "core/formats/map/polygon.h"

namespace kiln::worlds {

struct Face
{
    const MapFace *source = nullptr;
    Plane plane;
    Polygon polygon;
    bool isDrawn = true;
};

/// A closed, convex volume, in map space. It points into the MapFile that it was built from.
struct Brush
{
    std::vector<Face> faces; ///< Without those whose planes repeat another or miss the brush.
    Box bounds;
    Substance substance = Substance::Opaque;
};

inline constexpr size_t maxFacesPerBrush = 2048;

/// The volume behind all of the brush's planes. An error's message is a sentence that says why there is none.
[[nodiscard]] Result<Brush> buildBrush(const MapBrush &source, const std::vector<Material> &materials);

} // namespace kiln::worlds
