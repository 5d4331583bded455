#pragma once

#include "core/project/project.h"

// A project's name is in its packages and in what games ask for, so it must outlast its folder's.
namespace kiln {

/// For a project whose publish.json gives no name: the one that it has published under, or else its folder's.
[[nodiscard]] QString impliedName(const Project &project);

/// An error if the project has no name of its own, and has published under several others.
Result<void> checkNameIsClear(const Project &project);

/// Writes the name to publish.json, unless it is there, so that every copy of the project has it.
Result<void> pinName(const Project &project);

} // namespace kiln
