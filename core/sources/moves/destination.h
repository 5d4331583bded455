#pragma once

#include "core/build/scan/relocation.h"
#include "core/sources/uses/catalog.h"

namespace kiln::editing {

/// Checks a move, and gives every file or folder that goes along with `from`: a file's variants, and
/// their settings. As with mv, `to` may be the folder to move into, if it exists or ends in a slash.
[[nodiscard]] Result<Relocation> planRelocation(const Catalog &catalog, const QString &from, const QString &to);

/// An error unless `to` is within a package, and those of its parts that are new are good names. It is a folder
/// unless it comes `from` a file.
Result<void> checkNewPath(const Catalog &catalog, const QString &to, const QString &from = {});

/// An error unless `path` is a source, or a folder within a package.
Result<void> requireSource(const Catalog &catalog, const QString &path);

} // namespace kiln::editing
