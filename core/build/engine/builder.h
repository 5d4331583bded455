#pragma once

#include "core/build/link/linker.h"
#include "core/build/plan/build_folders.h"
#include "core/build/plan/saved_sources.h"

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

/// Follows a build's resources. Each function is optional, and is called on the build's thread.
struct BuildListener
{
    bool wantsAllPlatforms = false; ///< Surveys those that are not built, too.
    std::function<void(Survey &)> surveyed;
    /// Told of resources in batches, after their files are in place and recorded.
    std::function<void(const Survey &, const std::vector<ResourceIndex> &)> settled;
    /// Asked as the jobs start, and between batches, for sources that were saved. Their jobs go first.
    std::function<std::set<KnownSource>(const Survey &)> saved;
};

enum class Extent {
    Whole,
    /// Only what was saved since an earlier survey, in a time that does not depend on the project's size. References
    /// and package.manifest are left to the whole build that must follow. So are failures, which are only counted.
    Saved,
};

/// Makes the survey's target folders equal to what would be published, as far as the request goes,
/// and keeps its verdicts current. The caller holds the project's lock.
[[nodiscard]] Build runBuild(Survey &survey, const Folders &folders, const BuildRequest &request,
                             const Monitor &monitor, const BuildListener &listener, Extent extent = Extent::Whole);

} // namespace kiln
