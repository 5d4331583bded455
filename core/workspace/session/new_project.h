#pragma once

#include "core/base/result.h"

namespace kiln {

enum class ProjectTemplate { Empty, Sample };

/// Writes what a project needs into `folder`, and overwrites nothing. Gives the paths that it made.
Result<QStringList> createProject(const QString &folder, ProjectTemplate contents = ProjectTemplate::Empty);

} // namespace kiln
