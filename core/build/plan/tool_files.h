#pragma once

#include "core/build/scan/source_index.h"

namespace kiln {

// Finds the files of a user's own tools, which may lie anywhere. A path is relative to the project, or absolute.

/// The file that a program which runs in the project's folder would open for `path`.
[[nodiscard]] QString toolFile(const Project &project, const QString &path);

/// The file that a command's first word stands for, or nothing.
[[nodiscard]] QString findProgram(const Project &project, const QString &name);

/// The sorted paths of the files that match any of `patterns`, which are lines with `*`, `?`, `[…]` and `**`. A
/// folder stands for all that it holds. Wildcards pass over litter, installed modules and what Kiln makes.
[[nodiscard]] QStringList findMatchingFiles(const Project &project, const QString &patterns);

} // namespace kiln
