#pragma once

#include "core/build/link/linker.h"
#include "core/build/plan/build_folders.h"

namespace kiln {

/// A resource, by its place in a survey.
struct ResourceIndex
{
    int plan = 0;
    int resource = 0;
};

/// A build that has ended.
struct Build
{
    BuildReport report;
    std::vector<TargetLinks> links; ///< One for each of the survey's plans, unless nothing was tried.
};

/// Makes the survey's target folders equal to what would be published, as far as the request goes,
/// and keeps its verdicts current. The caller holds the project's lock. `settled` is told of
/// resources in batches, after their files are in place and recorded.
[[nodiscard]] Build runBuild(Survey &survey, const Folders &folders, const BuildRequest &request,
                             const Monitor &monitor,
                             const std::function<void(const std::vector<ResourceIndex> &)> &settled);

} // namespace kiln
