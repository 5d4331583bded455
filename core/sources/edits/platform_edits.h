#pragma once

#include "core/sources/steps/file_steps.h"
#include "core/sources/uses/catalog.h"

namespace kiln::editing {

/// If `generic` names profiles, as for an engine, the new platform gets them too.
[[nodiscard]] Result<FileSteps> planNewPlatform(const Project &project, const QString &name);

/// Takes along the files that are tagged for it, its sections of settings, its pipeline entries, its budgets and its
/// places in presets. It keeps its profile, even if its former name chose that.
[[nodiscard]] Result<FileSteps> planPlatformRename(const Catalog &catalog, const QString &platform,
                                                   const QString &name);

/// Removes all of those. Files that were only for it go to the trash, or they would ship everywhere.
[[nodiscard]] Result<FileSteps> planPlatformRemoval(const Catalog &catalog, const QString &platform);

} // namespace kiln::editing
