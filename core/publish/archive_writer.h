#pragma once

#include "core/engine/listing.h"

namespace kiln {

/// The size that writeArchive() will give.
[[nodiscard]] qint64 archiveSize(const Listing &listing);

/// Streams a package into `sink` as plain ustar, in constant memory. Equal listings give equal bytes.
/// Each data file is read from `folder` and checked against its digest.
Result<Content> writeArchive(const Listing &listing, const std::string &folder, const ByteSink &sink);

} // namespace kiln
