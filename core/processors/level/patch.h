#pragma once

#include "core/base/result.h"
#include "core/processors/level/map_file.h"
#include "core/processors/level/surface.h"

namespace kiln::worlds {

/// The patch as triangles, in map space. An error's message is a sentence that says what is wrong with it.
[[nodiscard]] Result<Surface> tessellate(const MapPatch &patch);

} // namespace kiln::worlds
