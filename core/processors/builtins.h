#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// They answer info() by themselves. Anything else first loads the module that has their code, which with its sixty
/// libraries takes longer than a build that has nothing to do.
[[nodiscard]] Processors builtinProcessors();
/// The same, loaded now. A module that is missing ends the program, as a missing library would.
[[nodiscard]] const Processors &loadedBuiltins();
[[nodiscard]] ProcessorInfos builtinInfos();

} // namespace kiln
