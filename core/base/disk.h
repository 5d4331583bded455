#pragma once

#include "core/base/result.h"

#include <functional>
#include <string>
#include <string_view>

/// The system's file calls, with what Qt's leave out: nanosecond stamps, names that are not UTF-8,
/// and little cost for each file. Paths are bytes. Everything here is safe on any thread.
namespace kiln::disk {

#ifdef Q_OS_WIN
inline constexpr bool hasDrives = true;
#else
inline constexpr bool hasDrives = false;
#endif
/// For comparing a path that Kiln has with the same one as another program spells it.
inline constexpr Qt::CaseSensitivity pathCase = hasDrives ? Qt::CaseInsensitive : Qt::CaseSensitive;

/// Whether it starts from the root, a drive or a share.
[[nodiscard]] inline bool isAbsolute(std::string_view path)
{
    return path.starts_with('/') || (hasDrives && path.size() > 1 && path[1] == ':');
}

[[nodiscard]] inline bool isAbsolute(QStringView path)
{
    return isAbsolute(std::string_view(path.left(2).toLatin1()));
}

/// What tells, without reading a file, that it has not changed.
struct Stamp
{
    qint64 size = 0;
    qint64 modified = 0; ///< Nanoseconds since 1970.
    qint64 changed = 0;  ///< The same for the inode, which no program can set back.
    quint64 inode = 0;

    [[nodiscard]] quint64 fingerprint() const;
    bool operator==(const Stamp &) const = default;
};

enum class Kind : quint8 { Missing, File, Folder, Other, Unreadable };

/// What a path leads to, after links.
struct Status
{
    Kind kind = Kind::Missing;
    Stamp stamp;
    quint64 device = 0;
    bool isLink = false; ///< The path's last part is a symbolic link, and it leads somewhere.
};

[[nodiscard]] Status status(const std::string &path);

/// A folder's device and inode.
using Identity = std::pair<quint64, quint64>;
/// Of every folder above an absolute path. A link to one of them is a loop.
[[nodiscard]] std::vector<Identity> foldersAbove(std::string_view path);

/// Calls `visit` for each entry that `wanted` accepts, in no particular order.
Result<void> listFolder(const std::string &path, const std::function<bool(std::string_view)> &wanted,
                        const std::function<void(std::string_view, const Status &)> &visit);

/// The clock that stamps come from: a file written from now on has no earlier stamp.
[[nodiscard]] qint64 now();

/// An open file. Errors hold the system's reason and the path.
class File
{
public:
    static Result<File> open(const std::string &path);
    /// Fails if the path exists, so that it never writes through a link.
    static Result<File> create(const std::string &path);

    File(File &&other) noexcept;
    File &operator=(File &&other) = delete;
    ~File();

    /// Fills `buffer` unless the file ends first; gives the count.
    Result<qint64> read(char *buffer, qint64 size);
    Result<void> write(QByteArrayView data);
    Result<void> sync();
    void setModified(qint64 nanoseconds);
    /// Sets the time of modification a little back, so that even an instant overwrite changes the stamp.
    void backdate();
    [[nodiscard]] Stamp stamp() const;
    Result<void> close();

private:
    File(int descriptor, std::string path);

    int m_descriptor;
    std::string m_path;
};

/// Replaces `to` in one step.
Result<void> rename(const std::string &from, const std::string &to);
/// Succeeds if the file is gone afterwards.
Result<void> remove(const std::string &path);
/// Makes renames in the folder survive a power cut.
Result<void> syncFolder(const std::string &path);

/// Takes a lock on a file or a folder that ends with the process, however it ends. Gives a handle, or -1 if
/// someone else holds the lock.
Result<int> tryLock(const std::string &path);
void unlock(int handle);

} // namespace kiln::disk
