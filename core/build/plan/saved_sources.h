#pragma once

#include "core/build/plan/survey.h"

#include <set>

namespace kiln {

/// A source that a survey knows.
struct KnownSource
{
    const SourcePackage *package = nullptr;
    const SourceFile *file = nullptr;

    auto operator<=>(const KnownSource &) const = default;
};

/// The jobs for sources that may have changed since the survey judged them. It looks at those sources and their
/// inputs only, so its time does not depend on the project's size.
[[nodiscard]] std::vector<Job> planSavedJobs(Survey &survey, const std::set<KnownSource> &sources,
                                             const BuildRequest &request);

} // namespace kiln
