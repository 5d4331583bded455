#pragma once

#include "core/build/engine/engine.h"
#include "core/workspace/session/session.h"

namespace kiln {

/// Gives `monitor`, which must outlive it, the snapshot and the rows that it wants while a build runs.
[[nodiscard]] Engine::Listener reportStates(const SessionMonitor &monitor);
/// And the snapshot as the build ends.
void reportFinalStates(const Engine &engine, const Engine::Outcome &outcome, const SessionMonitor &monitor);

} // namespace kiln
