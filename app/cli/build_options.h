#pragma once

#include "app/cli/command.h"

namespace kiln::cli {

/// `-t`, `--platform`, and content.js's `--target` unless the command means the channel by that.
[[nodiscard]] QCommandLineOption platformOption(bool withTargetAlias = true);
[[nodiscard]] QCommandLineOption dryRunOption();
/// What every command that builds takes, besides the platform.
[[nodiscard]] QList<QCommandLineOption> buildOptions();

/// These two fail only for a wrong command line.
[[nodiscard]] Result<QStringList> readPlatforms(const Invocation &call);
[[nodiscard]] Result<BuildRequest> readBuildRequest(const Invocation &call);

/// Waits for the uploads to the shared cache, if there is one. Gives how many results it took.
int finishSharing(Console &console, const BuildRequest &request, BuildReport &report);

[[nodiscard]] QJsonObject toJson(const BuildReport &report);
/// "3 built, 1 restored from the cache, 1 failed."
[[nodiscard]] QString summaryOf(const BuildReport &report);
/// Prints a build's diagnostics, then `closingLines`, or else `document`. Gives the exit status.
int finishBuild(Console &console, BuildReport report, const QStringList &closingLines, QJsonObject document = {});

} // namespace kiln::cli
