#pragma once

#include "core/base/diagnostic.h"

namespace kiln {

/// Whether the same build might go better with no file changed: the machine was out of descriptors, memory or space,
/// or a drive was away.
[[nodiscard]] bool hasPassingFault(const Diagnostics &diagnostics);

} // namespace kiln
