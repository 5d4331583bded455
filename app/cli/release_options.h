#pragma once

#include "app/cli/command.h"

// What the commands that work on a channel share.
namespace kiln::cli {

[[nodiscard]] QCommandLineOption channelOption();
[[nodiscard]] QCommandLineOption notesOption();
/// For a command that changes a channel.
[[nodiscard]] QCommandLineOption deployOption();
/// The publish folder, the destination, a preset, and --dry-run.
[[nodiscard]] QList<QCommandLineOption> placeOptions();
/// Those, and what else shapes a new version.
[[nodiscard]] QList<QCommandLineOption> releaseOptions();

/// Completes `request` from the options that were given, and then from the preset. It fails only
/// for a wrong command line, such as --deploy for a channel with no destination.
[[nodiscard]] Result<PublishRequest> readPublishRequest(const Invocation &call, PublishRequest request);

} // namespace kiln::cli
