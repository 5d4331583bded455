#pragma once

#include "core/processors/tilemap/map_outputs.h"

namespace kiln::tilemap {

/// Tiled's JSON for a map, with tilesets embedded, templates and classes resolved, and tiles as plain arrays.
[[nodiscard]] Result<QJsonObject> assembleTiledMap(const SourceDocument &map, FileView &files, MapOutputs &outputs);

} // namespace kiln::tilemap
