#pragma once

#include "core/formats/world/definitions.h"

namespace kiln::worlds {

/// Reads Kiln's JSON definitions, which docs/worlds.md describes. Errors have a position and no file.
[[nodiscard]] Result<QList<EntityType>> parseSchema(QByteArrayView bytes);

} // namespace kiln::worlds
