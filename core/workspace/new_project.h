#pragma once

#include "core/base/result.h"

namespace kiln {

enum class ProjectTemplate { Empty, Sample };

/// Writes what a project needs into `root`, and overwrites nothing. Gives the paths that it made.
Result<QStringList> createProject(const QString &root, ProjectTemplate contents = ProjectTemplate::Empty);

} // namespace kiln
