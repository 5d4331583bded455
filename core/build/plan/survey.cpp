#include "core/build/plan/survey.h"

namespace kiln {

size_t Survey::planIndex(const SourcePackage &package, int platform) const
{
    const auto found = std::ranges::find_if(plans, [&](const TargetPlan &plan) {
        return &plan.contents->package == &package && plan.contents->platform == platform;
    });
    return size_t(found - plans.begin());
}

} // namespace kiln
