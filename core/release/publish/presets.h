#pragma once

#include "core/release/publish/versions.h"

// Between a request, publish.json and the command line.
namespace kiln {

/// The request, with what it leaves open taken from a preset.
[[nodiscard]] Result<PublishRequest> withPreset(const Project &project, const QString &name, PublishRequest request);

/// Writes the request's choices to publish.json under that name, and keeps the rest of the file.
Result<void> savePreset(const Project &project, const QString &name, const PublishRequest &request);
/// Writes them as the project's own, apart from platforms and packages.
Result<void> saveAsDefaults(const Project &project, const PublishRequest &request);

/// Writes only the channel's destination.
Result<void> saveDestination(const Project &project, const PublishRequest &request);

/// Words as a POSIX shell must be given them.
[[nodiscard]] QString shellLine(QStringList words);

/// The command that does the same from the project's folder, for a POSIX shell. With an origin, it is
/// a rollback or a promotion. It names `preset` if the request's choices are just that preset's.
[[nodiscard]] QString commandLine(const Project &project, const PublishRequest &request,
                                  const std::optional<VersionName> &origin, const QString &preset, bool deploys);

} // namespace kiln
