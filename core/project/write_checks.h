#pragma once

#include "core/base/result.h"

#include <QFile>

// Where Kiln must not write, though the system would let it.
namespace kiln {

/// A rename would replace even a file that version control has locked.
Result<void> checkNotReadOnly(const QString &file, QFile::Permissions permissions);

/// For a folder that the user names for Kiln's own files.
Result<void> checkOutsidePackages(const QString &root, const QString &folder);

} // namespace kiln
