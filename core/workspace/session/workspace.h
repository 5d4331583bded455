#pragma once

#include "core/processors/builtins.h"
#include "core/workspace/session/session.h"

#include <QFuture>
#include <QObject>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace kiln {

/// An open project, for a thread that must not wait: commands go in, and snapshots and batches of
/// changes come out. Commands run in order on a thread of its own, which owns all mutable state.
/// Call it from the thread that made it, where its signals arrive too.
class Workspace : public QObject
{
    Q_OBJECT

public:
    enum class Opening {
        Check, ///< Sends the last known state, then checks the disk. Runs none of the project's scripts.
        Idle,  ///< Waits for the first command.
    };

    explicit Workspace(const QString &root, Opening opening = Opening::Check,
                       Processors processors = builtinProcessors());
    /// Cancels, and waits.
    ~Workspace() override;

    [[nodiscard]] QString root() const { return m_session.root(); }
    /// The latest, without the row changes since. Never null.
    [[nodiscard]] SnapshotPtr snapshot() const { return m_snapshot; }
    [[nodiscard]] bool isBusy() const { return m_unfinished > 0; }

    void refresh();
    QFuture<BuildReport> build(const BuildRequest &request);
    QFuture<PublishReport> publish(const PublishRequest &request);
    QFuture<Result<QStringList>> clean(const CleanRequest &request);
    /// Stops the running command and those that wait. Their futures still get results.
    void cancel();

    /// Queues any other command: `command(Session &, const SessionMonitor &)`.
    template <typename Command>
    auto run(Command command)
    {
        return QtConcurrent::run(&m_thread, [this, command = std::move(command), cancel = beginCommand()] {
            const auto ending = qScopeGuard([this] { endCommand(); });
            return command(m_session, monitor(*cancel));
        });
    }

Q_SIGNALS:
    void snapshotChanged(const kiln::SnapshotPtr &snapshot);
    void rowsChanged(const QList<kiln::RowChange> &changes);
    void logged(const QList<kiln::LogLine> &lines);
    void progressed(const kiln::Progress &progress);
    void busyChanged(bool busy);

private:
    std::shared_ptr<std::atomic<bool>> beginCommand();
    void endCommand();
    void adopt(const SnapshotPtr &snapshot);
    [[nodiscard]] SessionMonitor monitor(const std::atomic<bool> &cancel);

    Session m_session;
    SnapshotPtr m_snapshot = std::make_shared<Snapshot>();
    std::shared_ptr<std::atomic<bool>> m_cancel = std::make_shared<std::atomic<bool>>();
    int m_unfinished = 0;
    QThreadPool m_thread;
};

} // namespace kiln
