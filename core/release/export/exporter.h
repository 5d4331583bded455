#pragma once

#include "core/project/project.h"
#include "core/release/export/export_request.h"

#include <atomic>

namespace kiln {

/// Makes `<folder>/<Package>/` equal to a platform's target folders, under readable names. It writes only what
/// differs, and replaces or deletes only what it has listed in the folder's `.kiln-export`: any other file in the way
/// is an error, before anything is written. The caller holds the project's lock.
Result<ExportReport> exportTargets(const Project &project, const ExportRequest &request,
                                   const std::atomic<bool> *cancel);

/// Refuses a folder whose files would become sources.
Result<void> checkExportFolder(const Project &project, const QString &folder);

} // namespace kiln
