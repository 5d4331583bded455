#pragma once

#include "core/processors/worlds/entity.h"
#include "core/processors/worlds/findings.h"

namespace kiln::worlds {

/// The entities of an XML group, in the file's order, with their properties as text. Every fault goes
/// to `findings`; if there is no error, they form one tree.
[[nodiscard]] Entities importGroup(QByteArrayView bytes, Findings &findings);

} // namespace kiln::worlds
