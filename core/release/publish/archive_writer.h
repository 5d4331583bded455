#pragma once

#include "core/build/link/package_index.h"

namespace kiln {

/// The size that writeArchive() will give.
[[nodiscard]] qint64 archiveSize(const Survey &survey, const TargetPlan &plan);

/// Streams a package into `sink` as plain ustar, in constant memory. Equal listings give equal bytes.
/// Each member is read from the target folder and checked against its digest.
Result<Content> writeArchive(const Survey &survey, const TargetPlan &plan, const ByteSink &sink);

} // namespace kiln
