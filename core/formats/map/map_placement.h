#pragma once

#include "core/formats/map/map_file.h"
#include "core/formats/world/source_report.h"

// From a map's space, where z is up, to glTF's, where y is.
namespace kiln::worlds {

[[nodiscard]] inline Vec3 toGltfAxes(const Vec3 &vector)
{
    return {vector.x, vector.z, -vector.y};
}

/// The `origin` key, in map space. `name` is the entity's, for messages.
[[nodiscard]] std::optional<Vec3> readOrigin(const MapEntity &entity, const QString &name, SourceReport &report);

/// What `angles`, `mangle` or `angle` says, in glTF's axes: it turns +x to where the entity faces.
[[nodiscard]] Rotation readOrientation(const MapEntity &entity, const QString &name, SourceReport &report);

} // namespace kiln::worlds
