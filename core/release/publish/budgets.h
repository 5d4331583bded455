#pragma once

#include "core/build/link/package_index.h"

namespace kiln {

/// In bytes of the plain archive. A platform's own budget wins over the package's.
[[nodiscard]] std::optional<qint64> budgetOf(const Project &project, const Database::TargetName &target);

/// Errors for packages over their budgets and for budgets that name no package, and warnings for
/// manifests that content.js's runtime cannot parse. It reads no data file.
[[nodiscard]] Diagnostics checkLimits(const Survey &survey, const BuildRequest &request);
/// Whether a target is asked for, and not kept out by `"publish": false`.
[[nodiscard]] bool isInRelease(const Project &project, const BuildRequest &request, const Database::TargetName &target);

} // namespace kiln
