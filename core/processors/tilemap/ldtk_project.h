#pragma once

#include "core/processors/tilemap/map_outputs.h"

namespace kiln::tilemap {

/// LDtk's JSON, in which the paths of images and separate levels name data files. Keys that Kiln does not know stay.
[[nodiscard]] Result<QJsonObject> assembleLdtkProject(const SourceDocument &project, FileView &files,
                                                      MapOutputs &outputs);

} // namespace kiln::tilemap
