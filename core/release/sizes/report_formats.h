#pragma once

#include "core/release/sizes/size_tree.h"

// A SizeReport for people and for programs. In every format, a resource's name stays text.
namespace kiln::sizes {

/// Lines for a terminal. Each list has at most `limit` rows, or all of them for zero.
[[nodiscard]] QStringList toTable(const SizeReport &report, Arrangement arrangement, int limit);
[[nodiscard]] QByteArray toJson(const SizeReport &report, const Diagnostics &diagnostics);
/// RFC 4180, a row for each resource. Text that a spreadsheet would take for a formula gets an apostrophe in front.
[[nodiscard]] QByteArray toCsv(const SizeReport &report);
/// One page with a treemap, which loads nothing.
[[nodiscard]] QByteArray toHtml(const SizeReport &report);

/// "version 3 of dev"
[[nodiscard]] QString describeVersion(const PublishedVersion &version);
/// That the report is behind the sources, or an empty string.
[[nodiscard]] QString describeOutdated(const SizeReport &report);

} // namespace kiln::sizes
