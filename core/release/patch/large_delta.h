#pragma once

#include "core/release/patch/patch_writer.h"

namespace kiln::patch {

/// Accounts for `newRange` in terms of `oldRange`, however large they are. What they share at each end is
/// copied, and each piece between is compressed against the part of `oldRange` that it most resembles.
Result<void> writeLargeDelta(PackageFile &oldPackage, Range oldRange, PackageFile &newPackage, Range newRange,
                             PatchWriter &writer);

} // namespace kiln::patch
