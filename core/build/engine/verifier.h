#pragma once

#include "core/build/engine/engine.h"

namespace kiln {

/// Builds again in a scratch folder with no cache, and compares the real target folders with that,
/// byte by byte. Each difference is an error. It changes no target folder.
[[nodiscard]] BuildReport verifyProject(Engine &engine, const FileLock &held, const BuildRequest &request,
                                        const Monitor &monitor);

} // namespace kiln
