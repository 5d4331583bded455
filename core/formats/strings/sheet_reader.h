#pragma once

#include "core/formats/strings/catalog.h"

namespace kiln::strings {

// A string table has a column of keys and a column for each language. Without a source language, its first is the
// source.

/// The separator and the header row are found by looking.
[[nodiscard]] Result<Catalog> readCsv(const QString &text, bool isTsv, const ReadOptions &options);

/// A workbook's string tables become one. Sheets that are empty, or whose names begin with `_`, are left out.
[[nodiscard]] Result<Catalog> readSheets(const QByteArray &bytes, const ReadOptions &options);

} // namespace kiln::strings
