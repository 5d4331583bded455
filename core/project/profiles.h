#pragma once

#include "core/project/project.h"

namespace kiln {

/// Where a project keeps its own profiles.
inline const QString profileFolder = QStringLiteral("profiles");

/// The names of Kiln's own profiles, sorted.
[[nodiscard]] QStringList builtinProfiles();
/// The profile that a platform takes if platform.json gives it none.
[[nodiscard]] QString profileForPlatform(const QString &platform);
/// A profile's name as Kiln or the project at `root` spells it, or an error that lists them.
[[nodiscard]] Result<QString> findProfile(const QString &root, const QString &name);

/// Fills Project::profiles. A project's profile that is named like one of Kiln's goes on top of it.
Result<void> loadProfiles(Project &project);

} // namespace kiln
