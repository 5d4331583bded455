#pragma once

#include "core/build/run/processor.h"

namespace kiln {

[[nodiscard]] Processors builtinProcessors();
[[nodiscard]] ProcessorInfos builtinInfos();

} // namespace kiln
