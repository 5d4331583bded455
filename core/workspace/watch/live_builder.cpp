#include "core/workspace/watch/live_builder.h"

#include "core/workspace/session/snapshot_maker.h"
#include "core/workspace/session/state_reporter.h"

namespace kiln {
namespace {

/// More than this, as when a shared header is saved, is work for a full build with its progress bar.
constexpr size_t maxHurriedSources = 64;

} // namespace

LiveBuilder::LiveBuilder(const QString &root, bool polls, Listener listener)
    : m_listener(std::move(listener)), m_watchList(root.toStdString()),
      m_watcher(polls ? makePollingWatcher(m_listener.filesChanged) : makeSystemWatcher(m_listener.filesChanged))
{}

void LiveBuilder::hurry(const std::set<std::string> &paths)
{
    const std::lock_guard lock(m_hurriedMutex);
    if (m_hurried.size() > maxHurriedSources)
        m_hurried.clear();
    m_hurried.insert(paths.begin(), paths.end());
}

std::set<std::string> LiveBuilder::takeHurried()
{
    const std::lock_guard lock(m_hurriedMutex);
    return std::exchange(m_hurried, {});
}

bool LiveBuilder::buildHurried(Engine &engine, const BuildRequest &request, const Monitor &monitor)
{
    const auto lock = engine.lock(monitor);
    if (!lock || !m_survey || !engine.isUsable(*m_survey))
        return false;
    const BuildReport report = buildPaths(engine, *m_survey, *m_inputs, takeHurried(), request, monitor);
    return report.failed == 0 && report.ran + report.restored > 0;
}

BuildReport LiveBuilder::buildPaths(Engine &engine, Survey &survey, const InputMap &inputs,
                                    const std::set<std::string> &paths, const BuildRequest &request,
                                    const Monitor &monitor)
{
    std::set<KnownSource> sources;
    for (const std::string &path : paths) {
        std::set<KnownSource> affected = inputs.affectedBy(path);
        if (affected.empty())
            m_unknown.insert(path);
        else if (sources.size() + affected.size() <= maxHurriedSources)
            sources.merge(affected);
    }
    const BuildReport report = buildQuickly(survey, engine.folders(), sources, request, monitor,
                                            [&](const auto &resources) { announce(survey, resources); });
    m_hurriedWork.ran += report.ran;
    m_hurriedWork.restored += report.restored;
    m_hurriedWork.fetched += report.fetched;
    return report;
}

BuildReport LiveBuilder::buildAll(Engine &engine, const BuildRequest &request, const SessionMonitor &monitor)
{
    prepare(engine);
    const auto lock = engine.lock(monitor);
    const qint64 start = disk::now();
    if (!lock)
        return monitor.isCancelled() ? BuildReport{.cancelled = true} : BuildReport{.diagnostics = {lock.error()}};

    Survey *current = nullptr;
    std::optional<InputMap> inputs;
    const auto buildFirst = [&](const std::set<std::string> &paths) {
        if (paths.empty() || monitor.isCancelled())
            return;
        if (!inputs)
            inputs.emplace(*current);
        (void)buildPaths(engine, *current, *inputs, paths, request, monitor);
    };
    Monitor interrupting = monitor;
    interrupting.progress = [&](const Progress &progress) {
        monitor.tell(progress);
        if (progress.step == Progress::Step::Building)
            buildFirst(takeHurried());
    };
    Engine::Listener listener = reportStates(monitor);
    listener.surveyed = [&, tell = listener.surveyed](Survey &survey) {
        m_surveyTime = std::chrono::nanoseconds(disk::now() - start);
        current = &survey;
        inputs.reset();
        if (tell)
            tell(survey);
        m_unknown.merge(takeHurried());
        buildFirst(std::exchange(m_unknown, {}));
        m_unknown.clear();
    };
    listener.settled = [&, tell = listener.settled](const Survey &survey, const auto &resources) {
        announce(survey, resources);
        if (tell)
            tell(survey, resources);
    };

    Engine::Outcome outcome = engine.build(*lock, request, interrupting, listener);
    reportFinalStates(engine, outcome, monitor);
    if (!outcome.links.empty()) {
        announce(m_tracker->findRemoved(outcome.survey->database));
        announce(m_tracker->findPlaced(outcome.survey->database));
    }
    keep(std::move(outcome.survey));
    watchInputs(start);
    const BuildReport hurried = std::exchange(m_hurriedWork, {});
    outcome.report.ran += hurried.ran;
    outcome.report.restored += hurried.restored;
    outcome.report.fetched += hurried.fetched;
    return outcome.report;
}

void LiveBuilder::check(Engine &engine, const SessionMonitor &monitor)
{
    prepare(engine);
    const qint64 start = disk::now();
    auto survey = engine.survey({}, Database::Access::Read, monitor);
    if (monitor.isCancelled())
        return;
    if (survey) {
        engine.keepDigestsIfIdle();
        announce(m_tracker->findPlaced((*survey)->database));
    }
    if (monitor.snapshot)
        monitor.snapshot(survey ? makeSnapshot(**survey, link(**survey)) : makeSnapshot({survey.error()}));
    keep(survey ? std::move(*survey) : nullptr);
    watchInputs(start);
}

void LiveBuilder::catchUp(Engine &engine)
{
    prepare(engine);
    Diagnostics warnings;
    // Removals wait for a build of our own, so that cleaning does not empty a running game.
    if (const auto database = engine.database(Database::Access::Read, warnings))
        announce(m_tracker->findPlaced(**database));
    if (m_survey && engine.isUsable(*m_survey)) {
        m_inputs.emplace(*m_survey);
        watchInputs(disk::now());
    }
}

/// Before each look at the disk, so that no change can fall between the look and the watching.
void LiveBuilder::prepare(Engine &engine)
{
    watch();
    if (m_tracker)
        return;
    m_tracker.emplace();
    Diagnostics warnings;
    // What was built before now is no news.
    if (const auto database = engine.database(Database::Access::Read, warnings))
        (void)m_tracker->findPlaced(**database);
}

void LiveBuilder::watch()
{
    const auto watching = m_watcher->watch(m_watchList);
    if (watching)
        return;
    m_listener.warned(makeWarning(watching.error().message + u' '
                                  + Tr::tr("Until Kiln starts again it polls, so it sees changes a little later.")));
    auto poller = makePollingWatcher(m_listener.filesChanged);
    (void)poller->watch(m_watchList);
    m_watcher = std::move(poller);
}

void LiveBuilder::keep(std::unique_ptr<Survey> survey)
{
    m_inputs.reset();
    m_survey = std::move(survey);
    if (m_survey)
        m_inputs.emplace(*m_survey);
}

void LiveBuilder::watchInputs(qint64 readSince)
{
    if (!m_inputs || m_inputs->watchList() == m_watchList)
        return;
    const WatchList former = std::exchange(m_watchList, m_inputs->watchList());
    watch();
    // A new input may have changed after it was read, and before it was watched.
    for (const std::string &path : m_watchList.singles()) {
        if (!former.singles().contains(path) && disk::status(path).stamp.changed >= readSince)
            m_listener.filesChanged({{path}});
    }
}

void LiveBuilder::announce(const Survey &survey, const std::vector<ResourceIndex> &resources)
{
    ResourceChanges changes;
    for (const auto &[plan, resource] : resources) {
        const TargetContents &target = *survey.plans[plan].contents;
        if (const PipelineEntry *entry = target.resources[resource].entry; entry && entry->runsScript())
            m_ranScripts = true;
        m_tracker->compare(survey.database, target.name, target.resources[resource].stem, changes);
    }
    announce(changes);
}

void LiveBuilder::announce(const ResourceChanges &changes) const
{
    if (!changes.isEmpty())
        m_listener.resourcesChanged(changes);
}

} // namespace kiln
