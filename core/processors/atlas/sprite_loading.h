#pragma once

#include "core/build/run/process_context.h"
#include "core/formats/image/pixels.h"
#include "core/processors/atlas/sprite_set.h"

namespace kiln {

/// Reads the images and Aseprite files at `paths`, by sprite name, and scales, marks and trims them as the atlas's
/// settings say. It goes on past a file that fails, so that one build names them all.
[[nodiscard]] Result<SpriteSet> loadSprites(ProcessContext &context, const QMap<QString, QString> &paths,
                                            ImageUsage usage, int longestSide);

} // namespace kiln
