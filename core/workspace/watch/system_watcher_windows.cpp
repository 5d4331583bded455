#include "core/base/file_tree.h"
#include "core/base/network_drive.h"
#include "core/base/text.h"
#include "core/base/windows_calls.h"
#include "core/workspace/watch/watcher.h"

#include <thread>

namespace kiln {
namespace {

/// A folder, and whether those below it count. An open folder keeps all above it from being renamed, so one handle
/// serves a whole tree.
using Reach = std::pair<std::string, bool>;

/// One folder's pending request.
struct Subscription
{
    Subscription(Reach reach, HANDLE port)
        : reach(std::move(reach)), folder(windows::open(windows::longPath(this->reach.first), FILE_LIST_DIRECTORY,
                                                        OPEN_EXISTING, FILE_FLAG_OVERLAPPED))
    {
        if (folder)
            CreateIoCompletionPort(folder.get(), port, reinterpret_cast<ULONG_PTR>(this), 0);
    }

    bool ask()
    {
        constexpr DWORD events = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE
                                 | FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SECURITY;
        return folder
               && ReadDirectoryChangesW(folder.get(), buffer.data(), sizeof buffer, reach.second, events, nullptr,
                                        &request, nullptr);
    }

    const Reach reach;
    windows::Handle folder; ///< Null once it is given up, until its request has ended.
    OVERLAPPED request{};
    std::array<DWORD, 16 << 10> buffer;
};

class DirectoryWatcher final : public Watcher
{
public:
    explicit DirectoryWatcher(Sink sink) : m_sink(std::move(sink)), m_thread([this] { readEvents(); }) {}

    ~DirectoryWatcher() override
    {
        std::unique_lock lock(m_mutex);
        keepOnly({});
        m_isStopped = true;
        lock.unlock();
        PostQueuedCompletionStatus(m_port.get(), 0, 0, nullptr);
        m_thread.join();
    }

    Result<void> watch(const WatchList &list) override
    {
        const std::lock_guard lock(m_mutex);
        if (!std::exchange(m_isOutOfDate, false) && list == m_list)
            return {};
        m_list = list;
        for (const Reach &reach : keepOnly(reachesOf(list))) {
            const QString folder = toQString(reach.first);
            if (reach.second && isOnNetworkDrive(folder))
                return Diagnostic{
                    Severity::Info,
                    Tr::tr("%1 is on a network drive, which tells nothing of what other machines write.").arg(folder)};
            auto subscription = std::make_unique<Subscription>(reach, m_port.get());
            if (subscription->ask())
                m_subscriptions.push_back(std::move(subscription));
            else if (const DWORD error = GetLastError(); !windows::isAbsence(error) && error != ERROR_ACCESS_DENIED)
                return makeError(Tr::tr("%1 cannot be watched: %2.").arg(folder, windows::reasonOf(error)));
        }
        return {};
    }

private:
    static std::set<Reach> reachesOf(const WatchList &list)
    {
        std::set<Reach> reaches;
        const auto addNearestFolder = [&](const QString &path) {
            QFileInfo folder(path);
            do
                folder.setFile(folder.path());
            while (!folder.isDir() && folder.path() != folder.filePath());
            reaches.emplace(folder.filePath().toStdString(), false);
        };
        for (const std::string &path : list.singles()) {
            addNearestFolder(toQString(path));
            if (disk::status(path).kind == disk::Kind::Folder)
                reaches.emplace(path, false);
        }
        // Below packages/ each source folder has its own, which spares the notices of every build's writing.
        for (const std::string &tree : list.trees()) {
            list.walk(tree, [&](const std::string &path, WatchList::Entry entry) {
                const bool isTop = tree == list.packagesFolder() ? path.rfind('/') == tree.size() : path == tree;
                if (entry == WatchList::Entry::Folder && (isTop || disk::status(path).isLink))
                    reaches.emplace(path, true);
            });
        }
        return reaches;
    }

    /// Gives those that are not watched yet.
    std::set<Reach> keepOnly(std::set<Reach> wanted)
    {
        for (const auto &subscription : m_subscriptions) {
            // Closing the folder ends its request.
            if (subscription->folder && wanted.erase(subscription->reach) == 0)
                subscription->folder.reset();
        }
        return wanted;
    }

    void readEvents()
    {
        for (;;) {
            DWORD size = 0;
            ULONG_PTR key = 0;
            OVERLAPPED *request = nullptr;
            const bool isWhole = GetQueuedCompletionStatus(m_port.get(), &size, &key, &request, INFINITE);
            std::vector<FileChange> changes;
            std::unique_lock lock(m_mutex);
            if (auto *subscription = reinterpret_cast<Subscription *>(key); request)
                take(*subscription, isWhole ? size : 0, changes);
            if (m_isStopped && m_subscriptions.empty())
                return;
            lock.unlock();
            if (!changes.empty())
                m_sink(changes);
        }
    }

    /// No bytes mean that the notices overflowed, or that the folder is gone.
    void take(Subscription &subscription, DWORD size, std::vector<FileChange> &changes)
    {
        const bool isWanted = bool(subscription.folder);
        for (const char *next = reinterpret_cast<const char *>(subscription.buffer.data()); isWanted && size && next;) {
            const auto &notice = *reinterpret_cast<const FILE_NOTIFY_INFORMATION *>(next);
            next = notice.NextEntryOffset == 0 ? nullptr : next + notice.NextEntryOffset;
            interpret(subscription.reach, notice, changes);
        }
        const bool goesOn = subscription.ask();
        if (isWanted && (size == 0 || !goesOn)) {
            m_isOutOfDate = true;
            changes.emplace_back();
        }
        if (!goesOn)
            std::erase_if(m_subscriptions, [&](const auto &other) { return other.get() == &subscription; });
    }

    void interpret(const Reach &reach, const FILE_NOTIFY_INFORMATION &notice, std::vector<FileChange> &changes)
    {
        const QString name = QString::fromWCharArray(notice.FileName, notice.FileNameLength / sizeof(wchar_t));
        const QString file = QDir(toQString(reach.first)).filePath(QDir::fromNativeSeparators(name));
        const std::string path = file.toStdString();
        const bool isAboutName = notice.Action != FILE_ACTION_MODIFIED;
        const bool isFolder = disk::status(path).kind == disk::Kind::Folder;
        // A folder counts as modified whenever something in it is.
        if (isFolder && !isAboutName)
            return;
        if (m_list.isInTree(path, isFolder)) {
            m_isOutOfDate |= isAboutName && (!reach.second || isLink(file));
            changes.push_back({path});
            return;
        }
        for (const std::string &single : m_list.singles()) {
            const bool isOnItsWay = (toQString(single) + u'/').startsWith(file + u'/', disk::pathCase);
            if (isOnItsWay || (isAboutName && single == reach.first && !m_list.isInTree(single, true))) {
                m_isOutOfDate |= isAboutName;
                changes.push_back({single});
            }
        }
    }

    const Sink m_sink;
    const windows::Handle m_port{CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1), CloseHandle};
    std::mutex m_mutex;
    WatchList m_list;
    std::vector<std::unique_ptr<Subscription>> m_subscriptions;
    bool m_isOutOfDate = false;
    bool m_isStopped = false;
    std::thread m_thread;
};

} // namespace

std::unique_ptr<Watcher> makeSystemWatcher(Watcher::Sink sink)
{
    return std::make_unique<DirectoryWatcher>(std::move(sink));
}

} // namespace kiln
