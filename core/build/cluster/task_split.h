#pragma once

#include "core/build/cluster/node_build.h"
#include "core/build/plan/survey.h"

namespace kiln {

/// Splits jobs among at most `count` tasks that should take about equally long. A job costs what its
/// last run took; one that never ran costs, for each byte, what its recipe has cost so far.
[[nodiscard]] std::vector<TaskPlan> splitByCost(const Survey &survey, const std::vector<Job> &jobs, int count);

} // namespace kiln
