#pragma once

#include "core/build/plan/planner.h"

namespace kiln {

/// Deals items into `count` hands of about equal weight: each in turn goes to the lightest hand. Gives
/// each item's hand, from 0. Heavy items should come first.
[[nodiscard]] std::vector<int> dealEvenly(const std::vector<qint64> &weights, int count);

/// The request, narrowed to the sources of its shard. The split goes by the sources and the
/// configuration alone, so every copy of the project finds the same, whatever it has built.
[[nodiscard]] BuildRequest narrowToShard(const std::vector<TargetPlan> &plans, BuildRequest request);

} // namespace kiln
