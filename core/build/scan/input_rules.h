#pragma once

#include "core/build/run/trace.h"
#include "core/build/scan/source_index.h"

// What a built-in may read, decided without opening the file. Safe on any thread.
namespace kiln {

/// The most bytes that the built-in takes in a file with that extension; zero for no limit.
[[nodiscard]] qint64 sizeLimitOf(const ProcessorInfo &builtin, const QString &extension);
[[nodiscard]] QString tooLargeMessage(qint64 limit, const QString &extension);

/// Refuses a query of the built-in `processor` that would read a private file (see ProjectBounds) or an oversized
/// one. The error's file is a path as processors give them.
Result<void> checkInput(const SourceIndex &index, const SourcePackage &from, const QString &processor,
                        const Query &query);

} // namespace kiln
