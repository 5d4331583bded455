#pragma once

#include "core/build/run/file_view.h"
#include "core/build/run/name.h"

namespace kiln::shader {

/// What a shader's `#include` lines name, in every branch of an `#if`: another platform may take another.
[[nodiscard]] Names findIncludes(const QString &text);

/// The folders that an item of `includePaths` may mean: from the package's root, and from the shader.
[[nodiscard]] QStringList includeFolders(const QString &typed, const FileView &files);

/// The path that an `#include` in the file at `from` means. It is looked for beside that file, then in `includePaths`,
/// then from the package's root.
[[nodiscard]] Result<QString> findInclude(const QString &typed, const QString &from, FileView &files);

} // namespace kiln::shader
