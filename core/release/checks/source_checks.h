#pragma once

#include "core/build/plan/survey.h"

// What a build may go past, and a release may not. Both cover only what the request does.
namespace kiln {

/// An error for each package, folder or link that the walk could not see into.
[[nodiscard]] Diagnostics checkSourcesAreVisible(const Survey &survey, const BuildRequest &request);

/// An error for each source with conflict markers, and for each such file that a source includes.
[[nodiscard]] Diagnostics checkSourcesAreMerged(Survey &survey, const BuildRequest &request);

} // namespace kiln
