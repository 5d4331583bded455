#include "core/base/disk.h"
#include "core/workspace/watch/watcher.h"

#include <condition_variable>
#include <thread>

namespace kiln {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Stamps = std::unordered_map<std::string, quint64>;

constexpr Clock::duration shortestRest = 400ms;
/// Keeps a large project's scans to a tenth of one core.
constexpr int restPerScan = 9;
/// Changes are held until a scan finds no more, so that a checkout is told once.
constexpr int maxScansHeld = 20;

quint64 stampOf(const std::string &path)
{
    return disk::status(path).stamp.fingerprint();
}

class PollingWatcher final : public Watcher
{
public:
    explicit PollingWatcher(Sink sink) : m_sink(std::move(sink)) {}

    ~PollingWatcher() override
    {
        std::unique_lock lock(m_mutex);
        m_isStopped = true;
        lock.unlock();
        m_stopped.notify_one();
        if (m_thread.joinable())
            m_thread.join();
    }

    Result<void> watch(const WatchList &list) override
    {
        if (list == m_list)
            return {};
        const std::lock_guard lock(m_mutex);
        const WatchList former = std::exchange(m_list, list);
        if (!m_thread.joinable()) {
            m_stamps = scan();
            m_thread = std::thread([this] { poll(); });
            return {};
        }
        for (const std::string &path : former.singles()) {
            if (!list.singles().contains(path))
                m_stamps.erase(path);
        }
        for (const std::string &path : list.singles())
            m_stamps.try_emplace(path, stampOf(path));
        return {};
    }

private:
    [[nodiscard]] Stamps scan() const
    {
        Stamps stamps(m_stamps.size());
        for (const std::string &path : m_list.singles())
            stamps[path] = stampOf(path);
        // A folder's own stamp would change with litter.
        for (const std::string &tree : m_list.trees()) {
            m_list.walk(tree, [&](const std::string &path, WatchList::Entry entry) {
                stamps[path] = entry == WatchList::Entry::Folder ? 0 : stampOf(path);
            });
        }
        return stamps;
    }

    void findChanges(std::vector<FileChange> &changes)
    {
        const Stamps before = std::exchange(m_stamps, scan());
        for (const auto &[path, stamp] : m_stamps) {
            if (const auto old = before.find(path); old == before.end() || old->second != stamp)
                changes.push_back({path});
        }
        for (const auto &[path, stamp] : before) {
            if (!m_stamps.contains(path))
                changes.push_back({path});
        }
    }

    void poll()
    {
        std::vector<FileChange> changes;
        int scansHeld = 0;
        std::unique_lock lock(m_mutex);
        for (auto rest = shortestRest; !m_stopped.wait_for(lock, rest, [this] { return m_isStopped; });) {
            const auto start = Clock::now();
            const size_t known = changes.size();
            findChanges(changes);
            if (changes.size() > known && ++scansHeld < maxScansHeld) {
                rest = shortestRest / 2;
                continue;
            }
            if (!changes.empty())
                m_sink(std::exchange(changes, {}));
            scansHeld = 0;
            rest = std::max(shortestRest, (Clock::now() - start) * restPerScan);
        }
    }

    const Sink m_sink;
    std::mutex m_mutex;
    std::condition_variable m_stopped;
    bool m_isStopped = false;
    WatchList m_list;
    Stamps m_stamps;
    std::thread m_thread;
};

} // namespace

std::unique_ptr<Watcher> makePollingWatcher(Watcher::Sink sink)
{
    return std::make_unique<PollingWatcher>(std::move(sink));
}

} // namespace kiln
