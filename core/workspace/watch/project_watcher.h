#pragma once

#include "core/workspace/session/follower.h"
#include "core/workspace/watch/watcher.h"

#include <atomic>
#include <chrono>
#include <mutex>

namespace kiln {

/// The part of a LiveProject that follows the session, on the workspace's thread. It keeps the watcher's list current,
/// and holds the saves that builds have yet to take. Only hurry(), surveyTime() and takeRanScripts() are for other
/// threads.
class ProjectWatcher final : public Follower
{
public:
    struct Listener
    {
        Watcher::Sink filesChanged;
        std::function<void(const ResourceChanges &)> resourcesChanged;
        std::function<void(const Diagnostic &)> warned;
    };

    ProjectWatcher(const QString &root, bool polls, Listener listener);

    /// Puts saved files at the front of the queue, even of a build that is running.
    void hurry(const std::set<std::string> &paths);
    /// How long the last whole build took to look at the project.
    [[nodiscard]] std::chrono::nanoseconds surveyTime() const { return m_surveyTime; }
    /// Whether a build has had work for the project's own programs since the last call.
    [[nodiscard]] bool takeRanScripts() { return m_ranScripts.exchange(false); }
    /// Every change after this returns is told.
    void watch();

private:
    void surveyStarts() override;
    void surveyEnded() override;
    [[nodiscard]] std::set<std::string> takeSaved() override;
    void resourcesChanged(const ResourceChanges &changes) override { m_listener.resourcesChanged(changes); }
    void scriptRan() override { m_ranScripts = true; }
    void inputsFound(const std::vector<std::string> &files) override;

    const std::string m_root;
    const Listener m_listener;
    std::mutex m_savedMutex;
    std::set<std::string> m_saved;
    qint64 m_surveyStart = 0;
    std::atomic<std::chrono::nanoseconds> m_surveyTime{};
    std::atomic<bool> m_ranScripts = false;
    WatchList m_watchList;
    std::unique_ptr<Watcher> m_watcher;
};

} // namespace kiln
