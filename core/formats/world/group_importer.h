#pragma once

#include "core/formats/world/entity.h"
#include "core/formats/world/source_report.h"

namespace kiln::worlds {

/// The entities of an XML group, in the file's order, with their properties as text. Every fault goes
/// to `report`; if there is no error, they form one tree.
[[nodiscard]] Entities importGroup(QByteArrayView bytes, SourceReport &report);

} // namespace kiln::worlds
