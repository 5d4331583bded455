#pragma once

#include "core/build/plan/build_request.h"

namespace kiln {

class Engine;

struct ClusterReport
{
    BuildReport build; ///< This machine's part. What the tasks made counts as fetched.
    QString job;       ///< Slurm's number for the array. Empty if there was nothing to submit.
    int tasks = 0;
    int lost = 0; ///< Tasks that ended before they had finished.
    int ran = 0;  ///< Processor runs in the other tasks.
};

/// Whether tasks can hand in results: the request has no shared cache, or one that may be written.
[[nodiscard]] bool canCollectResults(const BuildRequest &request);

/// Takes what the caches have, gives the rest to a Slurm job array of at most `maxTasks`, and ends with
/// an ordinary build. That fetches the tasks' results, and builds whatever they lost or failed at.
/// With no shared cache, a temporary one in the project serves. The project is not locked meanwhile.
[[nodiscard]] ClusterReport buildOnCluster(Engine &engine, const BuildRequest &request, int maxTasks,
                                           const QStringList &sbatchOptions, const Monitor &monitor);

} // namespace kiln
