#pragma once

#include "core/build/engine/engine.h"
#include "core/workspace/session/session.h"
#include "core/workspace/watch/change_tracker.h"
#include "core/workspace/watch/input_map.h"
#include "core/workspace/watch/watcher.h"

namespace kiln {

/// The part of a LiveProject that runs as workspace commands. It keeps the last survey, so that a
/// saved file is built without a look at any other, and it keeps the watcher's list current. It holds
/// the project's lock only during a call. Only hurry(), surveyTime() and takeRanScripts() are for other threads.
class LiveBuilder
{
public:
    struct Listener
    {
        Watcher::Sink filesChanged;
        std::function<void(const ResourceChanges &)> resourcesChanged;
        std::function<void(const Diagnostic &)> warned;
    };

    LiveBuilder(const QString &root, bool polls, Listener listener);

    /// Puts saved files at the front of the queue, even of a build that is running.
    void hurry(const std::set<std::string> &paths);
    /// How long the last full build took to look at the project.
    [[nodiscard]] std::chrono::nanoseconds surveyTime() const { return m_surveyTime; }
    /// Whether a build has had work for the project's own programs since the last call.
    [[nodiscard]] bool takeRanScripts() { return m_ranScripts.exchange(false); }

    /// Builds only the hurried files, as far as the last survey knows them. Gives whether it placed
    /// something and nothing failed.
    bool buildHurried(Engine &engine, const BuildRequest &request, const Monitor &monitor);
    /// An ordinary build. Its report also counts what buildHurried() did since the last.
    BuildReport buildAll(Engine &engine, const BuildRequest &request, const SessionMonitor &monitor);
    /// Brings states up to date, tells of what others have built, and builds nothing.
    void check(Engine &engine, const SessionMonitor &monitor);
    /// Tells of what other commands have built, and watches the inputs that they found.
    void catchUp(Engine &engine);

private:
    void prepare(Engine &engine);
    void watch();
    void keep(std::unique_ptr<Survey> survey);
    void watchInputs(qint64 readSince);
    BuildReport buildPaths(Engine &engine, Survey &survey, const InputMap &inputs, const std::set<std::string> &paths,
                           const BuildRequest &request, const Monitor &monitor);
    [[nodiscard]] std::set<std::string> takeHurried();
    void announce(const Survey &survey, const std::vector<ResourceIndex> &resources);
    void announce(const ResourceChanges &changes) const;

    const Listener m_listener;
    std::mutex m_hurriedMutex;
    std::set<std::string> m_hurried;
    std::set<std::string> m_unknown; ///< Hurried, but new to the last survey.
    BuildReport m_hurriedWork;
    std::atomic<std::chrono::nanoseconds> m_surveyTime{};
    std::atomic<bool> m_ranScripts = false;
    std::unique_ptr<Survey> m_survey;
    std::optional<InputMap> m_inputs; ///< Of m_survey.
    std::optional<ChangeTracker> m_tracker;
    WatchList m_watchList;
    std::unique_ptr<Watcher> m_watcher;
};

} // namespace kiln
