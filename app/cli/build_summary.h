#pragma once

#include "app/cli/command.h"

// How the commands that build end, and what they say then.
namespace kiln::cli {

/// Waits for the uploads to the shared cache, if there is one, and then applies --strict. Gives how many results
/// the cache took.
int finishSharing(Console &console, const BuildRequest &request, BuildReport &report);

[[nodiscard]] QJsonObject toJson(const BuildReport &report);
/// "3 processed, 1 restored from the cache, 1 failed."
[[nodiscard]] QString summaryOf(const BuildReport &report);
/// Prints a build's diagnostics, then `closingLines`, or else `document`. Gives the exit status.
int finishBuild(Console &console, BuildReport report, const QStringList &closingLines, QJsonObject document = {});

} // namespace kiln::cli
