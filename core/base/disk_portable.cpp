#include "core/base/digest.h"
#include "core/base/disk.h"
#include "core/base/disk_errors.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QLockFile>
#include <QStorageInfo>
#include <QTimeZone>

#include <filesystem>

// The standard library stands in where Qt does not say why a call failed, or cannot replace a file in one step.
namespace kiln::disk {
namespace {

namespace fs = std::filesystem;

/// Gives Qt's objects the numbers that the interface deals in.
template <typename T>
class Handles
{
public:
    int add(std::unique_ptr<T> object)
    {
        const std::lock_guard lock(m_mutex);
        auto free = std::ranges::find_if(m_objects, std::logical_not());
        if (free == m_objects.end())
            free = m_objects.emplace(free);
        *free = std::move(object);
        return int(free - m_objects.begin());
    }

    T &operator[](int handle)
    {
        const std::lock_guard lock(m_mutex);
        return *m_objects[handle];
    }

    std::unique_ptr<T> take(int handle)
    {
        const std::lock_guard lock(m_mutex);
        return std::move(m_objects[handle]);
    }

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<T>> m_objects;
};

Handles<QFile> openFiles;
Handles<QLockFile> heldLocks;

fs::path toPath(const std::string &utf8)
{
    return std::u8string(utf8.begin(), utf8.end());
}

qint64 nanoseconds(qint64 milliseconds)
{
    // Unsigned, because a file dated after 2262 would overflow.
    return qint64(quint64(milliseconds) * 1'000'000);
}

/// `timeOf` takes a QFile::FileTime. The time of birth stands in for the inode.
Stamp stampOf(qint64 size, const auto &timeOf)
{
    return {size, nanoseconds(timeOf(QFile::FileModificationTime).toMSecsSinceEpoch()),
            nanoseconds(timeOf(QFile::FileMetadataChangeTime).toMSecsSinceEpoch()),
            quint64(timeOf(QFile::FileBirthTime).toMSecsSinceEpoch())};
}

Diagnostic writeError(const std::string &path, const QString &reason)
{
    constexpr qint64 leastRoom = 64 << 10;
    const QStorageInfo storage(QFileInfo(toQString(path)).path());
    return cannotWrite(path, reason, storage.isValid() && storage.bytesAvailable() < leastRoom);
}

Result<void> checked(const std::error_code &error, const std::string &path)
{
    return error ? writeError(path, QString::fromLocal8Bit(error.message())) : Result<void>();
}

} // namespace

Status status(const std::string &path)
{
    std::error_code error;
    const fs::file_type type = fs::status(toPath(path), error).type();
    if (error) {
        const bool isMissing = type == fs::file_type::not_found || error == std::errc::filename_too_long
                               || error == std::errc::too_many_symbolic_link_levels;
        return {isMissing ? Kind::Missing : Kind::Unreadable};
    }
    const QFileInfo info(toQString(path));
    Stamp stamp = stampOf(info.size(), [&](QFile::FileTime time) { return info.fileTime(time, QTimeZone::UTC); });
    if (type != fs::file_type::directory)
        return {type == fs::file_type::regular ? Kind::File : Kind::Other, stamp, 0, info.isSymbolicLink()};
    // Loops of links are found by this number, so no two folders may share it.
    stamp.inode = fingerprint(info.canonicalFilePath().toUtf8());
    return {Kind::Folder, stamp, 0, info.isSymbolicLink() || info.isJunction()};
}

Result<void> listFolder(const std::string &path, const std::function<bool(std::string_view)> &wanted,
                        const std::function<void(std::string_view, const Status &)> &visit)
{
    std::error_code error;
    std::vector<std::string> names;
    for (fs::directory_iterator entry(toPath(path), error), end; !error && entry != end; entry.increment(error)) {
        const std::u8string utf8 = entry->path().filename().u8string();
        if (std::string name(utf8.begin(), utf8.end()); wanted(name))
            names.push_back(std::move(name));
    }
    if (error)
        return cannotRead(path, QString::fromLocal8Bit(error.message()));
    for (const std::string &name : names)
        visit(name, status(path + '/' + name));
    return {};
}

qint64 now()
{
    // Systems stamp files from a clock that ticks as seldom as every 16 ms.
    constexpr qint64 longestTick = 20;
    return nanoseconds(QDateTime::currentMSecsSinceEpoch() - longestTick);
}

File::~File()
{
    if (m_descriptor >= 0)
        openFiles.take(m_descriptor);
}

Result<File> File::open(const std::string &path)
{
    // A named pipe in a file's place would hang the build.
    if (std::error_code error; fs::is_other(toPath(path), error))
        return cannotRead(path, kiln::Tr::tr("it is not a file"));
    auto file = std::make_unique<QFile>(toQString(path));
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return cannotRead(path, file->errorString());
    return File(openFiles.add(std::move(file)), path);
}

Result<File> File::create(const std::string &path)
{
    auto file = std::make_unique<QFile>(toQString(path));
    if (!file->open(QIODevice::NewOnly | QIODevice::Unbuffered))
        return writeError(path, file->errorString());
    return File(openFiles.add(std::move(file)), path);
}

Result<qint64> File::read(char *buffer, qint64 size)
{
    QFile &file = openFiles[m_descriptor];
    const qint64 count = file.read(buffer, size);
    if (count < 0)
        return cannotRead(m_path, file.errorString());
    return count;
}

Result<void> File::write(QByteArrayView data)
{
    QFile &file = openFiles[m_descriptor];
    while (!data.isEmpty()) {
        const qint64 count = file.write(data.data(), data.size());
        if (count <= 0)
            return writeError(m_path, file.errorString());
        data = data.sliced(count);
    }
    return {};
}

Result<void> File::sync()
{
    // This survives a killed process. Qt has no call that also survives a power cut.
    QFile &file = openFiles[m_descriptor];
    return file.flush() ? Result<void>() : writeError(m_path, file.errorString());
}

void File::setModified(qint64 nanoseconds)
{
    openFiles[m_descriptor].setFileTime(QDateTime::fromMSecsSinceEpoch(nanoseconds / 1'000'000, QTimeZone::UTC),
                                        QFile::FileModificationTime);
}

Stamp File::stamp() const
{
    // Asking for the size refreshes the times too.
    const QFile &file = openFiles[m_descriptor];
    return stampOf(file.size(), [&](QFile::FileTime time) { return file.fileTime(time); });
}

Result<void> File::close()
{
    const auto file = openFiles.take(std::exchange(m_descriptor, -1));
    file->close();
    return file->error() == QFile::NoError ? Result<void>() : writeError(m_path, file->errorString());
}

Result<void> rename(const std::string &from, const std::string &to)
{
    std::error_code error;
    fs::rename(toPath(from), toPath(to), error);
    return checked(error, to);
}

Result<void> remove(const std::string &path)
{
    std::error_code error;
    fs::remove(toPath(path), error);
    return checked(error, path);
}

Result<void> syncFolder(const std::string &)
{
    return {};
}

Result<int> tryLock(const std::string &path)
{
    const bool isFolder = status(path).kind == Kind::Folder;
    const std::string marker = path + (isFolder ? "/.kiln-lock" : ".held");
    auto lock = std::make_unique<QLockFile>(toQString(marker));
    // A lock goes stale when its holder dies. Only one whose holder died before signing it goes by its age.
    constexpr int unsignedLifeMs = 2000;
    lock->setStaleLockTime(lock->getLockInfo(nullptr, nullptr, nullptr) ? 0 : unsignedLifeMs);
    if (lock->tryLock(0))
        return heldLocks.add(std::move(lock));
    if (lock->error() == QLockFile::LockFailedError)
        return -1;
    return writeError(marker, Tr::tr("the lock cannot be made"));
}

QStringList passingReasons()
{
    QStringList reasons;
    for (const int code : {EMFILE, ENFILE, ENOMEM, ENOSPC, EAGAIN, EBUSY, ETXTBSY, EIO, ETIMEDOUT, ENOTCONN})
        reasons.append(QString::fromStdString(std::generic_category().message(code)));
    return reasons;
}

void unlock(int handle)
{
    heldLocks.take(handle);
}

} // namespace kiln::disk
