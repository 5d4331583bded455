#pragma once

#include "core/base/files.h"

namespace kiln {

/// The three files that a patch concerns, by identity.
struct PatchSummary
{
    Content oldPackage;
    Content newPackage;
    Content patch;
};

/// Writes to `sink` a patch that turns one package into another, byte for byte. docs/formats.md has the format.
///
/// It streams: memory depends on the number of members, not on their size. Equal packages give equal patches.
/// An error from `sink` ends the work, which is the way to cancel. Safe on any thread.
[[nodiscard]] Result<PatchSummary> makePatch(const QString &oldPackage, const QString &newPackage,
                                             const ByteSink &sink);

} // namespace kiln
