#pragma once

#include "core/processing/processor.h"

namespace kiln {

[[nodiscard]] Processors builtinProcessors();

} // namespace kiln
