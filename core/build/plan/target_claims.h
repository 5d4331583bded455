#pragma once

#include "core/build/plan/build_folders.h"
#include "core/build/plan/survey.h"

namespace kiln {

/// Makes the requested target folders. An error if one is a link to a folder that serves another target or another
/// project, since each build would then undo the other's.
Result<void> claimTargetFolders(const Survey &survey, const Folders &folders, const BuildRequest &request);

/// Whether a target's folder holds a build of that very target, and so is no copy or namesake that a user made.
[[nodiscard]] bool holdsBuildOf(const Folders &folders, const Database::TargetName &name, const QString &projectName);

/// Deletes what Kiln built into a folder for which holdsBuildOf() is true.
Result<void> clearTargetFolder(const QString &folder);

} // namespace kiln
