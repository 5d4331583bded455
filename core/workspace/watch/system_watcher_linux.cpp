#include "core/base/disk.h"
#include "core/base/network_drive.h"
#include "core/base/text.h"
#include "core/workspace/watch/watcher.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <thread>

namespace kiln {
namespace {

constexpr quint32 nameEvents = IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO;
constexpr quint32 allEvents = nameEvents | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVE_SELF | IN_DELETE_SELF;
constexpr int maxLinksInARow = 8;

/// What one watched folder or file stands for. Links can give it several paths.
struct Interests
{
    std::set<std::string> filePaths; ///< Only for a file.
    std::set<std::string> treePaths;
    /// The paths to report, by the name of an entry. The empty name stands for any name that comes or goes.
    std::map<std::string, std::set<std::string>> singles;
};

/// Whether a new entry is a file that its maker has yet to write and close. A link is whole at once.
bool awaitsContent(const std::string &path)
{
    std::error_code ignored;
    return is_regular_file(std::filesystem::symlink_status(path, ignored))
           && std::filesystem::hard_link_count(path, ignored) == 1;
}

/// Watches folders, since a file's watch is lost when an editor renames a new one over it. A file with hard links gets
/// one as well: its folder hears nothing of a write under another name.
class InotifyWatcher final : public Watcher
{
public:
    explicit InotifyWatcher(Sink sink) : m_sink(std::move(sink)), m_thread([this] { readEvents(); }) {}

    ~InotifyWatcher() override
    {
        eventfd_write(m_stop, 1);
        m_thread.join();
        close(m_inotify);
        close(m_stop);
    }

    Result<void> watch(const WatchList &list) override
    {
        if (m_inotify < 0 || m_stop < 0)
            return makeError(Tr::tr("The system lets no more programs watch files. Close some, or raise %1.")
                                 .arg("fs.inotify.max_user_instances"));
        const std::lock_guard lock(m_mutex);
        if (m_isOutOfDate || list != m_list) {
            m_list = list;
            renewWatches();
        }
        if (!m_networkFolder.empty())
            return Diagnostic{Severity::Info,
                              Tr::tr("%1 is on a network drive, which tells nothing of what other machines write.")
                                  .arg(toQString(m_networkFolder))};
        if (m_isExhausted)
            return makeError(Tr::tr("The system has no more watches to give. Raise %1.")
                                 .arg(m_folders.size() < m_limit ? "fs.inotify.max_user_watches" : "KILN_MAX_WATCHES"));
        return {};
    }

private:
    void renewWatches()
    {
        m_isOutOfDate = false;
        const auto former = std::exchange(m_folders, {});
        for (const std::string &path : m_list.singles())
            addSingle(path, path);
        for (const std::string &tree : m_list.trees())
            addTree(tree);
        for (const auto &[handle, interests] : former) {
            if (!m_folders.contains(handle))
                inotify_rm_watch(m_inotify, handle);
        }
    }

    /// Null if the folder is missing or unreadable, which its parent's watch will see change.
    Interests *addFolder(const std::string &folder)
    {
        Interests *interests = addWatch(folder, allEvents | IN_ONLYDIR | IN_EXCL_UNLINK);
        if (interests && m_devices.insert(disk::status(folder).device).second && isOnNetworkDrive(toQString(folder)))
            m_networkFolder = folder;
        return interests;
    }

    void addIfHardLinked(const std::string &file, const std::string &reported)
    {
        struct stat info;
        if (stat(file.c_str(), &info) != 0 || !S_ISREG(info.st_mode) || info.st_nlink < 2)
            return;
        if (Interests *interests = addWatch(file, IN_MODIFY | IN_CLOSE_WRITE))
            interests->filePaths.insert(reported);
    }

    Interests *addWatch(const std::string &path, quint32 events)
    {
        const int handle = inotify_add_watch(m_inotify, path.c_str(), events);
        m_isExhausted |= handle < 0 ? errno == ENOSPC || errno == ENOMEM
                                    : !m_folders.contains(handle) && m_folders.size() >= m_limit;
        return handle < 0 || m_isExhausted ? nullptr : &m_folders[handle];
    }

    void addTree(const std::string &top)
    {
        m_list.walk(top, [&](const std::string &path, WatchList::Entry entry) {
            if (entry == WatchList::Entry::Link)
                addSingle(path, path);
            else if (entry == WatchList::Entry::File)
                addIfHardLinked(path, path);
            else if (Interests *interests = addFolder(path))
                interests->treePaths.insert(path);
        });
    }

    /// Watches the nearest folder that exists on the way to `path`, and the same for where a link leads.
    void addSingle(const std::filesystem::path &path, const std::string &reported, int links = 0)
    {
        for (std::filesystem::path entry = path; entry.has_relative_path(); entry = entry.parent_path()) {
            if (Interests *interests = addFolder(entry.parent_path())) {
                interests->singles[entry.filename()].insert(reported);
                break;
            }
        }
        std::error_code error;
        if (const auto target = read_symlink(path, error); !error && links < maxLinksInARow)
            addSingle(path.parent_path() / target, reported, links + 1);
        else if (Interests *interests = addFolder(path))
            interests->singles[{}].insert(reported);
        else
            addIfHardLinked(path, reported);
    }

    void readEvents()
    {
        alignas(inotify_event) std::array<char, 64 << 10> buffer;
        std::array<pollfd, 2> sources{{{m_stop, POLLIN}, {m_inotify, POLLIN}}};
        while (m_stop >= 0 && (poll(sources.data(), sources.size(), -1) < 0 || sources[0].revents == 0)) {
            const ssize_t size = read(m_inotify, buffer.data(), buffer.size());
            std::vector<FileChange> changes;
            for (ssize_t offset = 0; offset < size;) {
                const auto &event = *reinterpret_cast<const inotify_event *>(&buffer[offset]);
                offset += ssize_t(sizeof event + event.len);
                const std::lock_guard lock(m_mutex);
                interpret(event, changes);
            }
            if (!changes.empty())
                m_sink(changes);
        }
    }

    void interpret(const inotify_event &event, std::vector<FileChange> &changes)
    {
        const auto found = m_folders.find(event.wd);
        const bool isFolderGone = found != m_folders.end() && (event.mask & (IN_IGNORED | IN_MOVE_SELF));
        if (found != m_folders.end() && !found->second.filePaths.empty()) {
            for (const std::string &path : found->second.filePaths)
                changes.push_back({path, isFinished(event, path)});
            if (event.mask & IN_IGNORED)
                m_folders.erase(found);
        } else if (isFolderGone || (event.mask & IN_Q_OVERFLOW)) {
            m_isOutOfDate = true;
            changes.emplace_back();
        } else if (found != m_folders.end() && event.len > 0) {
            interpretSingles(event, found->second, changes);
            // A copy, since a new link can lead back to this folder.
            for (const std::string &folder : std::set(found->second.treePaths))
                interpretInTree(event, folder, changes);
        }
    }

    void interpretSingles(const inotify_event &event, const Interests &interests, std::vector<FileChange> &changes)
    {
        const bool isAboutName = event.mask & nameEvents;
        for (const char *name : {static_cast<const char *>(event.name), ""}) {
            const auto paths = interests.singles.find(name);
            // A tree has its own rules for which names matter.
            if (paths == interests.singles.end() || (!*name && (!isAboutName || !interests.treePaths.empty())))
                continue;
            m_isOutOfDate |= isAboutName;
            for (const std::string &path : paths->second)
                changes.push_back({path, isFinished(event, path)});
        }
    }

    void interpretInTree(const inotify_event &event, const std::string &folder, std::vector<FileChange> &changes)
    {
        if (!m_list.matters(folder, event.name, event.mask & IN_ISDIR))
            return;
        const std::string path = folder + '/' + event.name;
        std::error_code ignored;
        const bool isNew = event.mask & (IN_CREATE | IN_MOVED_TO);
        if ((event.mask & IN_ISDIR) || (isNew && std::filesystem::is_symlink(path, ignored))) {
            m_isOutOfDate = true;
            // At once, so that a checkout that goes on filling the folder is not taken for finished.
            addTree(path);
        } else if (isFinished(event, path)) {
            addIfHardLinked(path, path);
        }
        changes.push_back({path, isFinished(event, path)});
    }

    static bool isFinished(const inotify_event &event, const std::string &path)
    {
        return !(event.mask & IN_MODIFY) && !((event.mask & IN_CREATE) && awaitsContent(path));
    }

    const Sink m_sink;
    const int m_inotify = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    const int m_stop = eventfd(0, EFD_CLOEXEC);
    const size_t m_limit = qEnvironmentVariableIsEmpty("KILN_MAX_WATCHES")
                               ? std::numeric_limits<size_t>::max()
                               : size_t(qEnvironmentVariableIntValue("KILN_MAX_WATCHES"));
    std::mutex m_mutex;
    WatchList m_list;
    std::map<int, Interests> m_folders;
    std::set<quint64> m_devices; ///< Those that are known to be local, or have set m_networkFolder.
    std::string m_networkFolder;
    bool m_isOutOfDate = false;
    bool m_isExhausted = false;
    std::thread m_thread;
};

} // namespace

std::unique_ptr<Watcher> makeSystemWatcher(Watcher::Sink sink)
{
    return std::make_unique<InotifyWatcher>(std::move(sink));
}

} // namespace kiln
