#pragma once

#include "core/workspace/session/resource_change.h"
#include "core/workspace/session/workspace.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <set>

namespace kiln {

class ProjectWatcher;
class SpareWorker;
struct FileChange;

/// Keeps a workspace in step with the disk: its states always, and its target folders on request. It
/// decides when; the work is queued on the workspace. A saved file is built at once, and a full build
/// follows when the disk has gone quiet. It belongs to the workspace's owner's thread, and must not
/// outlive the workspace.
class LiveProject : public QObject
{
    Q_OBJECT

public:
    struct Options
    {
        bool polls = false;      ///< Even where the system offers notices.
        bool sendsStates = true; ///< The workspace's snapshots and rows, which cost time.
        /// Has the last word on each build's request, for what may change between builds, such as trust.
        std::function<void(BuildRequest &)> adjustRequest;
    };

    LiveProject(Workspace &workspace, const Options &options);

    [[nodiscard]] QString root() const { return m_workspace.root(); }
    /// Reads the configuration as it is now.
    [[nodiscard]] Result<std::shared_ptr<const Project>> loadProject() const;
    /// From now on, builds like this after each change, or only checks. It starts with one such pass.
    void setBuildRequest(const std::optional<BuildRequest> &request);
    /// Publishes with the build request in force, if any. Its changes are told before it ends. It sets `hasBegun`
    /// before it looks at any source.
    QFuture<PublishReport> publish(PublishRequest request, std::shared_ptr<std::atomic<bool>> hasBegun);

Q_SIGNALS:
    /// Their data files are in place. Any build counts, not only this object's.
    void resourcesChanged(const kiln::ResourceChanges &changes);
    /// The whole project was looked at. There is a report if it was built too.
    void passFinished(const std::optional<kiln::BuildReport> &report);
    void warned(const kiln::Diagnostic &warning);

private:
    void takeChanges(const std::vector<FileChange> &changes);
    void buildSaved();
    void schedulePass();
    void startPass();
    void finishPass(std::optional<BuildReport> report);
    void planRetry(const Diagnostics &diagnostics);
    void noteEcho();
    template <typename Command, typename Then>
    void run(Command command, Then then);
    [[nodiscard]] BuildRequest nextRequest() const;
    [[nodiscard]] bool isBurst() const;
    [[nodiscard]] bool isEchoing() const;
    [[nodiscard]] std::chrono::milliseconds quietTime() const;

    Workspace &m_workspace;
    const Options m_options;
    std::shared_ptr<ProjectWatcher> m_watcher; ///< Shared with the commands that are queued.
    std::shared_ptr<SpareWorker> m_spare;      ///< Likewise. Set while saves are built.
    std::optional<BuildRequest> m_request;
    int m_running = 0; ///< Our own commands.

    /// What has happened since the last pass began. Its sets stop growing at the size of a burst.
    struct Pending
    {
        std::set<std::string> paths;
        bool isBuilt = false; ///< Ahead of the pass, so the pass is in no hurry.
        QDeadlineTimer patience;
    };
    std::optional<Pending> m_pending;
    std::set<std::string> m_saved; ///< Those that came together just now.
    QTimer m_savedTimer;
    QTimer m_passTimer;
    QTimer m_retryTimer;
    std::chrono::seconds m_retryDelay{};
    BuildReport m_savedWork; ///< What was built ahead of the next pass, whose report counts it.
    bool m_changedDuringCommand = false;
    int m_echoes = 0; ///< Commands during which files changed, since the last pass during which none did.
};

} // namespace kiln
