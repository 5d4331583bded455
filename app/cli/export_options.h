#pragma once

#include "app/cli/command.h"

// What `export` and `watch --export` share.
namespace kiln::cli {

/// Fails only for a wrong command line.
[[nodiscard]] Result<ExportRequest> readExportRequest(const Invocation &call, const QString &folder,
                                                      const BuildRequest &build);
/// "Exported to game/assets: 3 written, 1 deleted, 40 unchanged."
[[nodiscard]] QString summaryOf(const ExportRequest &request, const ExportReport &report);

} // namespace kiln::cli
