#include "core/workspace/session/workspace.h"

#include "core/build/run/process_control.h"

namespace kiln {

Workspace::Workspace(const QString &root, Opening opening, Processors processors)
    : m_session(root, std::move(processors))
{
    m_thread.setMaxThreadCount(1);
    // A build keeps every core busy, and the window must still get its turn.
    m_thread.setExpiryTimeout(-1);
    m_thread.start(process_control::lowerThreadPriority);
    if (opening == Opening::Idle)
        return;
    (void)run([](Session &session, const SessionMonitor &monitor) { monitor.snapshot(session.lastKnown()); });
    refresh();
}

Workspace::~Workspace()
{
    cancel();
    m_thread.waitForDone();
}

void Workspace::refresh()
{
    (void)run([](Session &session, const SessionMonitor &monitor) {
        if (!monitor.isCancelled())
            monitor.snapshot(session.status());
    });
}

QFuture<BuildReport> Workspace::build(const BuildRequest &request)
{
    return run([request](Session &session, const SessionMonitor &monitor) { return session.build(request, monitor); });
}

QFuture<PublishReport> Workspace::publish(const PublishRequest &request)
{
    return run(
        [request](Session &session, const SessionMonitor &monitor) { return session.publish(request, monitor); });
}

QFuture<Result<QStringList>> Workspace::clean(const CleanRequest &request)
{
    return run([request](Session &session, const SessionMonitor &monitor) {
        auto deleted = session.clean(request, monitor);
        monitor.snapshot(session.status());
        return deleted;
    });
}

void Workspace::cancel()
{
    *std::exchange(m_cancel, std::make_shared<std::atomic<bool>>()) = true;
}

std::shared_ptr<std::atomic<bool>> Workspace::beginCommand()
{
    if (m_unfinished++ == 0)
        Q_EMIT busyChanged(true);
    return m_cancel;
}

void Workspace::endCommand()
{
    QMetaObject::invokeMethod(this, [this] {
        if (--m_unfinished == 0)
            Q_EMIT busyChanged(false);
    });
}

SessionMonitor Workspace::monitor(const std::atomic<bool> &cancel)
{
    // Each of these crosses to the workspace's own thread before it is sent.
    const auto relay = [this](auto signal) {
        return [this, signal](const auto &value) {
            QMetaObject::invokeMethod(this, [this, signal, value] { Q_EMIT(this->*signal)(value); });
        };
    };
    SessionMonitor monitor;
    monitor.cancel = &cancel;
    monitor.progress = relay(&Workspace::progressed);
    monitor.log = relay(&Workspace::logged);
    monitor.rows = relay(&Workspace::rowsChanged);
    monitor.snapshot = relay(&Workspace::adopt);
    return monitor;
}

void Workspace::adopt(const SnapshotPtr &snapshot)
{
    SnapshotPtr previous = std::exchange(m_snapshot, snapshot);
    Q_EMIT snapshotChanged(snapshot);
    // Freeing a large one would stall this thread.
    QThreadPool::globalInstance()->start([previous = std::move(previous)] {});
}

} // namespace kiln
