#pragma once

#include "core/build/run/name.h"
#include "core/build/run/process_context.h"
#include "core/formats/pages/paged_file.h"

// How a ready-made font, atlas or sheet ships: with its pages as parts of it, which it names by their data files.
namespace kiln {

/// The Name::variety of a page.
inline constexpr int pageVariety = -1;

/// Formats that an engine takes as they are, and that the packing tool was asked for on purpose.
[[nodiscard]] QStringList finishedPageExtensions();
[[nodiscard]] Names namesOfPages(const PagedFile &file);
/// The path that one of those names means, if there is such a file.
[[nodiscard]] QStringList followPage(const QString &name, const QString &holder, FileView &files);
/// `file` is the source.
Result<void> shipWithPages(ProcessContext &context, const PagedFile &file);

} // namespace kiln
