#pragma once

#include "core/build/engine/engine.h"

namespace kiln {

/// Deletes target folders, and on request the cache. Never sources or published files. It works even
/// when the configuration or the database is broken. Gives what it deleted, as paths in the project.
Result<QStringList> cleanProject(Engine &engine, const CleanRequest &request, const Monitor &monitor);

} // namespace kiln
