#include "core/workspace/session/session.h"

#include "core/build/cluster/node_build.h"
#include "core/build/engine/cleaner.h"
#include "core/build/engine/verifier.h"
#include "core/processors/builtins.h"
#include "core/release/checks/release_build.h"
#include "core/release/export/exporter.h"
#include "core/release/publish/publisher.h"
#include "core/workspace/session/live_state.h"
#include "core/workspace/session/snapshot_maker.h"
#include "core/workspace/session/state_reporter.h"

#include <QDir>

namespace kiln {
namespace {

BuildReport refusal(const Diagnostic &error, const Monitor &monitor)
{
    return monitor.isCancelled() ? BuildReport{.cancelled = true} : BuildReport{.diagnostics = {error}};
}

Engine::Outcome buildAndTell(Engine &engine, LiveState &live, const FileLock &lock, const BuildRequest &request,
                             const SessionMonitor &monitor)
{
    live.begin();
    Engine::Outcome outcome = engine.build(lock, request, monitor, live.following(reportStates(monitor)));
    reportFinalStates(engine, outcome, monitor);
    live.end(outcome.survey, !outcome.links.empty());
    return outcome;
}

} // namespace

Session::Session(const QString &root) : Session(root, builtinProcessors()) {}

Session::Session(const QString &root, Processors processors)
{
    const QString absolute = QDir::cleanPath(QDir(root).absolutePath());
    m_engine = std::make_unique<Engine>(absolute, std::move(processors), Folders(absolute));
    follow({});
}

Session::~Session() = default;

void Session::abandon(std::unique_ptr<Session> session)
{
    session->m_engine->closeDatabaseFile();
    // Within reach, so that no tool takes it for a leak.
    [[maybe_unused]] static const Session *volatile abandoned = nullptr;
    abandoned = session.release();
}

const QString &Session::root() const
{
    return m_engine->root();
}

const Processors &Session::processors() const
{
    return m_engine->processors();
}

Result<std::shared_ptr<const Project>> Session::loadProject() const
{
    return m_engine->loadProject();
}

Result<FileLock> Session::lock(const Monitor &monitor) const
{
    return m_engine->lock(monitor);
}

void Session::follow(std::weak_ptr<Follower> follower)
{
    m_live = std::make_unique<LiveState>(*m_engine, std::move(follower));
}

Result<std::shared_ptr<const SourceIndex>> Session::scan() const
{
    const auto project = loadProject();
    KILN_TRY(project);
    return std::make_shared<const SourceIndex>(*project, processors(), ~PlatformMask(0));
}

SnapshotPtr Session::lastKnown()
{
    m_live->forgetSurvey();
    Diagnostics warnings;
    const auto project = loadProject();
    const auto database = project ? m_engine->database(Database::Access::Read, warnings) : project.error();
    return database ? makeSnapshot(*project, **database) : makeSnapshot({database.error()});
}

SnapshotPtr Session::status(const QStringList &platforms, const Monitor &monitor)
{
    m_live->begin();
    auto survey = m_engine->survey(platforms, Database::Access::Read, monitor);
    if (monitor.isCancelled())
        return nullptr;
    if (!survey)
        return makeSnapshot({survey.error()});
    m_engine->keepDigestsIfIdle();
    SnapshotPtr snapshot = makeSnapshot(**survey, link(**survey));
    m_live->end(std::move(*survey), false);
    return snapshot;
}

BuildReport Session::build(const BuildRequest &request, const SessionMonitor &monitor)
{
    const auto lock = m_engine->lock(monitor);
    return lock ? buildAndTell(*m_engine, *m_live, *lock, request, monitor).report : refusal(lock.error(), monitor);
}

BuildReport Session::buildSaved(const BuildRequest &request, const Monitor &monitor)
{
    const auto lock = m_engine->lock(monitor);
    if (!lock)
        return refusal(lock.error(), monitor);
    Survey *survey = m_live->lastSurvey();
    if (!survey)
        return {};
    return runBuild(*survey, m_engine->folders(), request, monitor, m_live->following({}), Extent::Saved).report;
}

BuildReport Session::buildAside(const QString &folder, const BuildRequest &request, const Monitor &monitor)
{
    return kiln::buildAside(*m_engine, folder, request, monitor);
}

ClusterReport Session::buildOnCluster(const BuildRequest &request, int maxTasks, const QStringList &sbatchOptions,
                                      const Monitor &monitor)
{
    m_live->forgetSurvey();
    return kiln::buildOnCluster(*m_engine, request, maxTasks, sbatchOptions, monitor);
}

BuildReport Session::runClusterTask(const QString &planFolder, const BuildRequest &request, const Monitor &monitor)
{
    return kiln::runClusterTask(*m_engine, planFolder, request, monitor);
}

PublishReport Session::publish(const PublishRequest &request, const SessionMonitor &monitor)
{
    const auto lock = m_engine->lock(monitor);
    if (!lock)
        return {refusal(lock.error(), monitor)};
    BuildRequest chosen = request.build;
    if (const auto project = loadProject(); project && chosen.platforms.isEmpty())
        chosen.platforms = (*project)->platforms.published();
    Engine::Outcome built = buildForRelease(
        chosen, [&](const BuildRequest &whole) { return buildAndTell(*m_engine, *m_live, *lock, whole, monitor); });
    return publishBuild(built, request, monitor);
}

Result<ExportReport> Session::exportBuilt(const ExportRequest &request, const Monitor &monitor)
{
    const auto lock = m_engine->lock(monitor);
    KILN_TRY(lock);
    const auto project = loadProject();
    KILN_TRY(project);
    auto report = exportTargets(**project, request, monitor.cancel);
    if (!report)
        return relativeTo(root(), report.error());
    return report;
}

Result<QStringList> Session::clean(const CleanRequest &request, const Monitor &monitor)
{
    m_live->forgetSurvey();
    return cleanProject(*m_engine, request, monitor);
}

BuildReport Session::verify(const BuildRequest &request, const Monitor &monitor)
{
    const auto lock = m_engine->lock(monitor);
    m_live->forgetSurvey();
    return lock ? verifyProject(*m_engine, *lock, request, monitor) : refusal(lock.error(), monitor);
}

} // namespace kiln
