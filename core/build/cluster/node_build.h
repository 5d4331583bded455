#pragma once

#include "core/build/cache/cache_settings.h"
#include "core/build/plan/build_request.h"

namespace kiln {

class Engine;

/// Builds the engine's project, but with the database and the target folders in `folder`. It writes
/// nothing to the project, so any number may run at once on a shared file system.
[[nodiscard]] BuildReport buildAside(const Engine &project, const QString &folder, const BuildRequest &request,
                                     const Monitor &monitor);

/// Builds the part of a plan that the request's shard names, aside, and keeps its TaskReport current.
[[nodiscard]] BuildReport runClusterTask(const Engine &project, const QString &planFolder, BuildRequest request,
                                         const Monitor &monitor);

/// What one task is to build. The submitter writes it to the plan's folder, which is private.
struct TaskPlan
{
    QStringList sources;
    QStringList platforms;
    CacheSettings cache; ///< Not in the task's environment, which Slurm stores.

    Result<void> write(const QString &planFolder, int task) const;
    [[nodiscard]] static Result<TaskPlan> read(const QString &planFolder, int task);
};

/// How far a task has come. It lies beside the plan.
struct TaskReport
{
    qint64 done = 0;
    qint64 total = 0;
    bool isFinished = false; ///< Its uploads too. The rest is set only then.
    int ran = 0;
    Diagnostics diagnostics;

    Result<void> write(const QString &planFolder, int task) const;
    [[nodiscard]] static Result<TaskReport> read(const QString &planFolder, int task);
};

} // namespace kiln
