#pragma once

#include "app/cli/command.h"

namespace kiln::cli {

/// `-t`, `--platform`, and content.js's `--target` unless the command means the channel by that.
[[nodiscard]] QCommandLineOption platformOption(bool withTargetAlias = true);
[[nodiscard]] QCommandLineOption packageOption();
[[nodiscard]] QCommandLineOption dryRunOption();
[[nodiscard]] QCommandLineOption strictOption();
/// What every command that builds takes, besides the platform.
[[nodiscard]] QList<QCommandLineOption> buildOptions();

/// These two fail only for a wrong command line.
[[nodiscard]] Result<QStringList> readPlatforms(const Invocation &call);
[[nodiscard]] Result<BuildRequest> readBuildRequest(const Invocation &call);

} // namespace kiln::cli
