#include "core/base/disk.h"
#include "core/base/disk_errors.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <ctime>

namespace kiln::disk {
namespace {

qint64 nanoseconds(const timespec &time)
{
    // Unsigned, because a file dated after 2262 would overflow.
    return qint64(quint64(time.tv_sec) * 1'000'000'000 + quint64(time.tv_nsec));
}

Stamp stampOf(const struct stat &info)
{
    return {info.st_size, nanoseconds(info.st_mtim), nanoseconds(info.st_ctim), info.st_ino};
}

Status statusAt(int folder, const char *name)
{
    struct stat info;
    const bool exists = fstatat(folder, name, &info, AT_SYMLINK_NOFOLLOW) == 0;
    const bool isLink = exists && S_ISLNK(info.st_mode);
    if (!exists || (isLink && fstatat(folder, name, &info, 0) != 0))
        return {errno == ENOENT || errno == ENOTDIR || errno == ELOOP || errno == ENAMETOOLONG ? Kind::Missing
                                                                                               : Kind::Unreadable};
    const Kind kind = S_ISREG(info.st_mode) ? Kind::File : S_ISDIR(info.st_mode) ? Kind::Folder : Kind::Other;
    return {kind, stampOf(info), info.st_dev, isLink};
}

Diagnostic readError(const std::string &path)
{
    return cannotRead(path, qt_error_string(errno));
}

Diagnostic writeError(const std::string &path)
{
    const int code = errno;
    return cannotWrite(path, qt_error_string(code), code == ENOSPC || code == EDQUOT);
}

} // namespace

Status status(const std::string &path)
{
    return statusAt(AT_FDCWD, path.c_str());
}

Result<void> listFolder(const std::string &path, const std::function<bool(std::string_view)> &wanted,
                        const std::function<void(std::string_view, const Status &)> &visit)
{
    const std::unique_ptr<DIR, int (*)(DIR *)> folder(opendir(path.c_str()), closedir);
    if (!folder)
        return readError(path);
    std::string names;
    std::vector<std::pair<ino_t, size_t>> offsets;
    for (errno = 0; const dirent *entry = readdir(folder.get()); errno = 0) {
        if (const std::string_view name = entry->d_name; name != "." && name != ".." && wanted(name)) {
            offsets.emplace_back(entry->d_ino, names.size());
            names.append(name).push_back('\0');
        }
    }
    if (errno != 0)
        return readError(path);
    // Inodes lie in this order on the disk, and mostly in the kernel's memory too.
    std::ranges::sort(offsets, {}, &std::pair<ino_t, size_t>::first);
    for (const auto &[inode, offset] : offsets)
        visit(&names[offset], statusAt(dirfd(folder.get()), &names[offset]));
    return {};
}

qint64 now()
{
    timespec time{};
    clock_gettime(CLOCK_REALTIME_COARSE, &time);
    return nanoseconds(time);
}

File::~File()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

Result<File> File::open(const std::string &path)
{
    // Without O_NONBLOCK, a named pipe in a file's place would hang the build.
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return readError(path);
    return File(descriptor, path);
}

Result<File> File::create(const std::string &path)
{
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return writeError(path);
    return File(descriptor, path);
}

Result<qint64> File::read(char *buffer, qint64 size)
{
    qint64 total = 0;
    while (total < size) {
        const ssize_t count = ::read(m_descriptor, buffer + total, size_t(size - total));
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return readError(m_path);
        total += std::max<ssize_t>(count, 0);
    }
    return total;
}

Result<void> File::write(QByteArrayView data)
{
    while (!data.isEmpty()) {
        const ssize_t count = ::write(m_descriptor, data.data(), size_t(data.size()));
        if (count < 0 && errno != EINTR)
            return writeError(m_path);
        data = data.sliced(std::max<ssize_t>(count, 0));
    }
    return {};
}

Result<void> File::sync()
{
    return fsync(m_descriptor) == 0 ? Result<void>() : writeError(m_path);
}

void File::setModified(qint64 nanoseconds)
{
    const auto seconds = std::chrono::floor<std::chrono::seconds>(std::chrono::nanoseconds(nanoseconds)).count();
    const timespec times[] = {{0, UTIME_OMIT}, {seconds, nanoseconds - seconds * 1'000'000'000}};
    futimens(m_descriptor, times);
}

Stamp File::stamp() const
{
    struct stat info;
    return fstat(m_descriptor, &info) == 0 ? stampOf(info) : Stamp();
}

Result<void> File::close()
{
    return ::close(std::exchange(m_descriptor, -1)) == 0 ? Result<void>() : writeError(m_path);
}

Result<void> rename(const std::string &from, const std::string &to)
{
    return ::rename(from.c_str(), to.c_str()) == 0 ? Result<void>() : writeError(to);
}

Result<void> remove(const std::string &path)
{
    return unlink(path.c_str()) == 0 || errno == ENOENT ? Result<void>() : writeError(path);
}

Result<void> syncFolder(const std::string &path)
{
    auto folder = File::open(path);
    KILN_TRY(folder);
    const auto synced = folder->sync();
    // Some network file systems cannot sync a folder, and have no need to.
    return synced || errno == EINVAL ? Result<void>() : synced;
}

Result<int> tryLock(const std::string &path)
{
    const int access = status(path).kind == Kind::Folder ? O_RDONLY : O_RDWR | O_CREAT;
    const int descriptor = ::open(path.c_str(), access | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return writeError(path);
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return descriptor;
    Result<int> result = errno == EWOULDBLOCK ? Result<int>(-1) : writeError(path);
    ::close(descriptor);
    return result;
}

QStringList passingReasons()
{
    QStringList reasons;
    for (const int code :
         {EMFILE, ENFILE, ENOMEM, ENOSPC, EAGAIN, EBUSY, ETXTBSY, EIO, ETIMEDOUT, ENOTCONN, ESTALE, EDQUOT})
        reasons.append(qt_error_string(code));
    return reasons;
}

void unlock(int handle)
{
    ::close(handle);
}

} // namespace kiln::disk
