#pragma once

#include "core/processing/processor.h"

namespace kiln {

[[nodiscard]] Processors builtinProcessors();
[[nodiscard]] ProcessorInfos builtinInfos();

} // namespace kiln
