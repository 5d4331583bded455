#pragma once

#include "core/build/engine/engine.h"

namespace kiln {

/// Builds whole packages through `build`, and adds an error unless they come from one state of the sources, all
/// seen and fully merged. The caller holds the project's lock.
[[nodiscard]] Engine::Outcome buildForRelease(BuildRequest request,
                                              const std::function<Engine::Outcome(const BuildRequest &)> &build);

} // namespace kiln
