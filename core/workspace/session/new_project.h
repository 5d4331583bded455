#pragma once

#include "core/base/result.h"

#include <QJsonArray>

namespace kiln {

enum class ProjectTemplate { Empty, Sample };

/// Writes what a project needs into `folder`, and overwrites nothing. Gives the paths that it made.
/// `platforms` are the entries of platform.json, for a project that is not the sample.
Result<QStringList> createProject(const QString &folder, ProjectTemplate contents = ProjectTemplate::Empty,
                                  const QJsonArray &platforms = {});

} // namespace kiln
