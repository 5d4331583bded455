#include "core/workspace/watch/live_project.h"

#include "core/build/run/worker_process.h"
#include "core/workspace/watch/passing_faults.h"
#include "core/workspace/watch/project_watcher.h"

#include <QPointer>

namespace kiln {
namespace {

using namespace std::chrono_literals;

/// The steps of one save come closer together than this.
constexpr auto saveTime = 10ms;
/// More files than this at once are a checkout or an export, not a save.
constexpr size_t burstSize = 16;
/// A disk that never goes quiet puts a pass off no longer than this.
constexpr auto longestWait = 30s;
constexpr int toleratedEchoes = 10;
constexpr auto longestRetryDelay = 30s;

SessionMonitor withStatesIf(bool wanted, const SessionMonitor &monitor)
{
    return wanted ? monitor : SessionMonitor{Monitor(monitor)};
}

void addWork(BuildReport &sum, const BuildReport &part)
{
    sum.ran += part.ran;
    sum.restored += part.restored;
    sum.fetched += part.fetched;
}

void addUpToBurst(std::set<std::string> &paths, const std::string &path)
{
    if (paths.size() <= burstSize)
        paths.insert(path);
}

} // namespace

LiveProject::LiveProject(Workspace &workspace, const Options &options) : m_workspace(workspace), m_options(options)
{
    // Through the workspace, which outlasts its commands as this object need not.
    const auto relay = [&workspace, self = QPointer(this)](auto member) {
        return [&workspace, self, member](const auto &value) {
            QMetaObject::invokeMethod(&workspace, [self, member, value] {
                if (self)
                    (self.data()->*member)(value);
            });
        };
    };
    m_watcher = std::make_shared<ProjectWatcher>(root(), options.polls,
                                                 ProjectWatcher::Listener{relay(&LiveProject::takeChanges),
                                                                          relay(&LiveProject::resourcesChanged),
                                                                          relay(&LiveProject::warned)});
    m_savedTimer.setSingleShot(true);
    m_passTimer.setSingleShot(true);
    connect(&m_savedTimer, &QTimer::timeout, this, &LiveProject::buildSaved);
    connect(&m_passTimer, &QTimer::timeout, this, &LiveProject::startPass);
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, [this] {
        m_pending = m_pending.value_or(Pending());
        startPass();
    });
    (void)workspace.run([watcher = m_watcher](Session &session, const SessionMonitor &) {
        session.follow(watcher);
        // Even a project that cannot be locked or read yet.
        watcher->watch();
    });
}

Result<std::shared_ptr<const Project>> LiveProject::loadProject() const
{
    // The workspace's own session belongs to its thread.
    return Session(root()).loadProject();
}

void LiveProject::setBuildRequest(const std::optional<BuildRequest> &request)
{
    m_request = request;
    m_spare = request ? std::make_shared<SpareWorker>() : nullptr;
    m_pending = Pending();
    startPass();
}

BuildRequest LiveProject::nextRequest() const
{
    BuildRequest request = m_request.value_or(BuildRequest{.runScripts = false});
    if (m_options.adjustRequest)
        m_options.adjustRequest(request);
    return request;
}

template <typename Command, typename Then>
void LiveProject::run(Command command, Then then)
{
    if (m_running++ == 0)
        m_changedDuringCommand = false;
    const auto work = [options = m_options, spare = m_spare, command](Session &session, const auto &monitor) {
        auto outcome = command(session, withStatesIf(options.sendsStates, monitor));
        if (spare)
            spare->refill();
        return outcome;
    };
    using Outcome = std::invoke_result_t<Command, Session &, SessionMonitor>;
    m_workspace.run(work).then(this, [this, then](const Outcome &result) {
        --m_running;
        // Built-ins write into no package, so a change during their work is somebody's save.
        if (m_watcher->takeRanScripts() && m_changedDuringCommand)
            noteEcho();
        then(result);
        schedulePass();
    });
}

QFuture<PublishReport> LiveProject::publish(PublishRequest request, std::shared_ptr<std::atomic<bool>> hasBegun)
{
    request.build = nextRequest();
    return m_workspace.run(
        [options = m_options, request, hasBegun = std::move(hasBegun)](Session &session, const auto &monitor) {
            *hasBegun = true;
            return session.publish(request, withStatesIf(options.sendsStates, monitor));
        });
}

void LiveProject::takeChanges(const std::vector<FileChange> &changes)
{
    if (!m_pending)
        m_pending = Pending{.patience = QDeadlineTimer(longestWait)};
    bool isAnyFinished = false;
    for (const auto &[path, isFinished] : changes) {
        if (!isFinished)
            continue;
        isAnyFinished = true;
        addUpToBurst(m_pending->paths, path);
        addUpToBurst(m_saved, path);
    }
    if (isAnyFinished) {
        m_changedDuringCommand = true;
        m_pending->isBuilt = false;
        m_savedTimer.start(saveTime);
    }
    // A file that is kept open, such as a log, must not hold up one that was saved.
    if (isAnyFinished || m_pending->paths.empty() || isBurst())
        schedulePass();
}

void LiveProject::buildSaved()
{
    const std::set<std::string> saved = std::exchange(m_saved, {});
    if (!m_request || saved.size() > burstSize)
        return;
    m_watcher->hurry(saved);
    if (isBurst() || isEchoing())
        return;
    run([request = nextRequest()](Session &session,
                                  const Monitor &monitor) { return session.buildSaved(request, monitor); },
        [this, saved](const BuildReport &report) {
            addWork(m_savedWork, report);
            if (!m_pending || report.failed > 0 || report.ran + report.restored == 0)
                return;
            m_pending->isBuilt = true;
            // Saves in a row do not add up to a burst.
            std::erase_if(m_pending->paths, [&](const std::string &path) { return saved.contains(path); });
        });
}

bool LiveProject::isBurst() const
{
    return m_pending && m_pending->paths.size() > burstSize;
}

void LiveProject::noteEcho()
{
    if (++m_echoes == toleratedEchoes && m_request)
        Q_EMIT warned(makeWarning(tr("Files changed during each of the last builds, so Kiln slows down until that "
                                     "stops. Does a processor write into a package?")));
}

bool LiveProject::isEchoing() const
{
    return m_echoes >= toleratedEchoes;
}

std::chrono::milliseconds LiveProject::quietTime() const
{
    constexpr auto usual = 80ms;
    const bool isStillBeingWritten = m_pending->paths.empty() && !m_pending->isBuilt;
    if (isStillBeingWritten || isEchoing())
        return 3s;
    if (isBurst())
        return 1s;
    // A save has to wait for a survey, so a slow one is kept out of the way of the next save.
    const auto breather = std::chrono::duration_cast<std::chrono::milliseconds>(5 * m_watcher->surveyTime());
    return m_pending->isBuilt ? std::clamp(breather, usual, 2000ms) : usual;
}

void LiveProject::schedulePass()
{
    if (m_pending)
        m_passTimer.start(std::min(quietTime(), std::chrono::milliseconds(m_pending->patience.remainingTime())));
}

void LiveProject::startPass()
{
    if (m_running > 0 || !m_pending)
        return;
    m_pending.reset();
    m_passTimer.stop();
    m_retryTimer.stop();
    if (m_request) {
        run([request = nextRequest()](Session &session,
                                      const SessionMonitor &monitor) { return session.build(request, monitor); },
            [this](const BuildReport &report) {
                finishPass(report);
                planRetry(report.diagnostics);
            });
        return;
    }
    run(
        [](Session &session, const SessionMonitor &monitor) {
            const SnapshotPtr snapshot = session.status({}, monitor);
            if (snapshot && monitor.snapshot)
                monitor.snapshot(snapshot);
            return std::optional<BuildReport>();
        },
        [this](const auto &nothing) { finishPass(nothing); });
}

void LiveProject::finishPass(std::optional<BuildReport> report)
{
    if (!m_changedDuringCommand)
        m_echoes = 0;
    if (report)
        addWork(*report, std::exchange(m_savedWork, {}));
    Q_EMIT passFinished(report);
}

void LiveProject::planRetry(const Diagnostics &diagnostics)
{
    if (!hasPassingFault(diagnostics)) {
        m_retryDelay = 0s;
        return;
    }
    if (m_retryDelay == 0s)
        Q_EMIT warned({Severity::Info, tr("That may pass, so Kiln keeps trying.")});
    m_retryDelay = std::clamp(2 * m_retryDelay, 1s, longestRetryDelay);
    m_retryTimer.start(m_retryDelay);
}

} // namespace kiln
