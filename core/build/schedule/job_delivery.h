#pragma once

#include "core/build/schedule/job_runner.h"

namespace kiln {

/// What became of a job.
struct JobOutcome
{
    /// For one platform: either a placement or a failure.
    struct Delivery
    {
        int platform = 0;
        Placement placement;
        FailurePtr failure;
    };

    const Job *job = nullptr;
    std::vector<Delivery> deliveries; ///< Lacks the platforms that a cancellation came before.
    int ran = 0;
    int restored = 0;
    int fetched = 0;                 ///< Those of `restored` that came from the shared cache.
    std::optional<Diagnostic> fatal; ///< The machine is at fault, so other jobs would fail too.
};

/// Gets a job's result into the target folder of each of its platforms: from a cache where a trace
/// still holds, else by running its processor, once for all the platforms that can share the run.
[[nodiscard]] JobOutcome deliver(const Job &job, JobResources &shared, JobRunner &runner);

} // namespace kiln
