#pragma once

#include "core/formats/strings/catalog.h"

namespace kiln::strings {

/// Reads a sheet with a column of keys and a column for each language. The separator and the header
/// row are found by looking. Without a `sourceLanguage`, the first language is the source.
[[nodiscard]] Result<Catalog> readSheet(const QString &text, const QString &sourceLanguage);

} // namespace kiln::strings
