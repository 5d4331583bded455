#pragma once

#include "core/base/file_lock.h"
#include "core/build/cluster/cluster_build.h"
#include "core/build/run/processor.h"
#include "core/release/export/export_request.h"
#include "core/release/publish/publish_request.h"
#include "core/workspace/session/snapshot.h"

namespace kiln {

class Engine;
class Follower;
class LiveState;

/// A Monitor that also follows the resources' states. Leave these unset to spare their cost.
struct SessionMonitor : Monitor
{
    std::function<void(const SnapshotPtr &)> snapshot;  ///< As a build starts, and as it ends.
    std::function<void(const QList<RowChange> &)> rows; ///< In between.
};

/// Everything that can be done to a project, as calls that block. The command line uses it directly,
/// and Workspace gives it a thread. Each operation reads the configuration afresh and holds the
/// project's lock only while it runs. Use it from one thread at a time.
class Session
{
public:
    explicit Session(const QString &root);
    Session(const QString &root, Processors processors);
    ~Session();
    /// For a program that is about to end. It closes the files, and leaves the memory to the system, which frees a
    /// large project's far sooner.
    static void abandon(std::unique_ptr<Session> session);

    [[nodiscard]] const QString &root() const;
    [[nodiscard]] const Processors &processors() const;
    [[nodiscard]] Result<std::shared_ptr<const Project>> loadProject() const;
    /// Waits for other Kilns, and tells the monitor for whom. Whoever changes sources must hold it.
    [[nodiscard]] Result<FileLock> lock(const Monitor &monitor = {}) const;
    /// From now on, for as long as it lives. It takes the place of any other.
    void follow(std::weak_ptr<Follower> follower);

    /// The sources as they are now, on every platform, without their states. It needs no lock and no database.
    [[nodiscard]] Result<std::shared_ptr<const SourceIndex>> scan() const;
    /// What the database remembers, without looking at the sources.
    [[nodiscard]] SnapshotPtr lastKnown();
    /// Every resource's state and reason. Runs no processor, and never waits for another Kiln. Null if cancelled.
    [[nodiscard]] SnapshotPtr status(const QStringList &platforms = {}, const Monitor &monitor = {});
    BuildReport build(const BuildRequest &request, const SessionMonitor &monitor = {});
    /// Builds only what the follower says was saved, going by the last survey. build() must follow.
    BuildReport buildSaved(const BuildRequest &request, const Monitor &monitor = {});
    /// With the database and the target folders in `folder`, writing nothing to the project.
    BuildReport buildAside(const QString &folder, const BuildRequest &request, const Monitor &monitor = {});
    /// Gives the work to a Slurm job array of at most `maxTasks`, each of which calls runClusterTask().
    ClusterReport buildOnCluster(const BuildRequest &request, int maxTasks, const QStringList &sbatchOptions,
                                 const Monitor &monitor = {});
    BuildReport runClusterTask(const QString &planFolder, const BuildRequest &request, const Monitor &monitor = {});
    PublishReport publish(const PublishRequest &request, const SessionMonitor &monitor = {});
    /// Brings a folder of readable files up to date with what is built. It builds nothing.
    Result<ExportReport> exportBuilt(const ExportRequest &request, const Monitor &monitor = {});
    /// Gives what was deleted, or would be, as paths in the project.
    Result<QStringList> clean(const CleanRequest &request, const Monitor &monitor = {});
    /// Builds again in a scratch folder with no cache, and gives an error for each output that differs.
    BuildReport verify(const BuildRequest &request, const Monitor &monitor = {});

private:
    std::unique_ptr<Engine> m_engine;
    std::unique_ptr<LiveState> m_live;
};

} // namespace kiln
