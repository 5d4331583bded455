#include "core/workspace/watch/project_watcher.h"

#include "core/base/disk.h"

namespace kiln {
namespace {

/// So many saves that no build has taken are not saves.
constexpr size_t maxSavesHeld = 64;

} // namespace

ProjectWatcher::ProjectWatcher(const QString &root, bool polls, Listener listener)
    : m_root(root.toStdString()), m_listener(std::move(listener)), m_watchList(m_root),
      m_watcher(polls ? makePollingWatcher(m_listener.filesChanged) : makeSystemWatcher(m_listener.filesChanged))
{}

void ProjectWatcher::hurry(const std::set<std::string> &paths)
{
    const std::lock_guard lock(m_savedMutex);
    if (m_saved.size() > maxSavesHeld)
        m_saved.clear();
    m_saved.insert(paths.begin(), paths.end());
}

std::set<std::string> ProjectWatcher::takeSaved()
{
    const std::lock_guard lock(m_savedMutex);
    return std::exchange(m_saved, {});
}

/// Watches first, so that no change can fall between the look and the watching.
void ProjectWatcher::surveyStarts()
{
    watch();
    m_surveyStart = disk::now();
}

void ProjectWatcher::surveyEnded()
{
    m_surveyTime = std::chrono::nanoseconds(disk::now() - m_surveyStart);
}

void ProjectWatcher::watch()
{
    const auto watching = m_watcher->watch(m_watchList);
    if (watching)
        return;
    Diagnostic notice = watching.error();
    notice.severity = std::min(notice.severity, Severity::Warning);
    notice.message += u' ' + Tr::tr("Until Kiln starts again it polls, so it sees changes a little later.");
    m_listener.warned(notice);
    auto poller = makePollingWatcher(m_listener.filesChanged);
    (void)poller->watch(m_watchList);
    m_watcher = std::move(poller);
}

void ProjectWatcher::inputsFound(const std::vector<std::string> &files)
{
    WatchList list(m_root);
    for (const std::string &file : files)
        list.addInput(file);
    if (list == m_watchList)
        return;
    const WatchList former = std::exchange(m_watchList, list);
    watch();
    // A new input may have changed after it was read, and before it was watched.
    for (const std::string &path : m_watchList.singles()) {
        if (!former.singles().contains(path) && disk::status(path).stamp.changed >= m_surveyStart)
            m_listener.filesChanged({{path}});
    }
}

} // namespace kiln
