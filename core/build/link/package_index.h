#pragma once

#include "core/build/link/linker.h"

namespace kiln {

/// A file in a target folder, and so in its package.
struct Member
{
    std::string name;
    Content content;
};

/// Brings a target folder's package.manifest and package.index up to date. If nothing has changed it
/// costs two looks at the disk.
Result<void> updatePackageIndex(Survey &survey, const TargetPlan &plan, const TargetLinks &links);

// These are for after updatePackageIndex(), and are safe on any thread while nothing is built.

/// Visits those two files, then the data files in the manifest's order, until a visit fails.
Result<void> forEachMember(const Survey &survey, const TargetPlan &plan,
                           const std::function<Result<void>(const Member &)> &visit);

/// Equal for two packages exactly when their archives would be.
[[nodiscard]] QByteArray packageIdentity(const Survey &survey, const TargetPlan &plan);

} // namespace kiln
