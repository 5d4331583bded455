#pragma once

#include "core/build/run/process_context.h"
#include "core/processors/atlas/atlas_file.h"

#include <QMap>

namespace kiln {

/// The path of each image that the patterns match, by sprite name. A name is the path below the deepest folder
/// that all the patterns share, without extension or platform tags, so it is the same on every platform.
[[nodiscard]] Result<QMap<QString, QString>> findSprites(ProcessContext &context, const QList<SpritePattern> &patterns);

} // namespace kiln
