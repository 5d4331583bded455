#pragma once

#include "core/base/result.h"
#include "core/formats/map/map_file.h"
#include "core/formats/map/surface.h"

namespace kiln::worlds {

/// The patch as triangles, in map space. An error's message is a sentence that says what is wrong with it.
[[nodiscard]] Result<Surface> tessellate(const MapPatch &patch);

} // namespace kiln::worlds
