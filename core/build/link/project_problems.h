#pragma once

#include "core/build/link/linker.h"

namespace kiln {

/// Everything that is wrong with the requested part of a project.
struct ProjectProblems
{
    /// Each cause once, however many platforms and resources it touches.
    Diagnostics diagnostics;
    int failedSources = 0;
};

[[nodiscard]] ProjectProblems gatherProblems(const Survey &survey, const std::vector<TargetLinks> &links,
                                             const BuildRequest &request);

/// A trace's warnings, with files relative to the project.
[[nodiscard]] Diagnostics warningsOf(const StoredTrace &trace, const QString &package);

} // namespace kiln
