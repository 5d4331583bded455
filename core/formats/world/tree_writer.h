#pragma once

#include "core/formats/world/entity.h"

namespace kiln::worlds {

/// The `kiln-entities` JSON, with a line for each entity. The root must be first, and parents before children.
[[nodiscard]] QByteArray writeTree(const Entities &entities);

} // namespace kiln::worlds
