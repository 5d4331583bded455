#pragma once

#include "core/build/engine/engine.h"
#include "core/release/publish/publish_request.h"

namespace kiln {

/// Archives a successful build, and adds a version to the channel if anything changed. The channel's
/// manifest is replaced last and in one step, so whenever this stops, every file that it names is
/// whole. The caller still holds the project's lock.
[[nodiscard]] PublishReport publishBuild(Engine::Outcome &built, const PublishRequest &request, const Monitor &monitor);

} // namespace kiln
