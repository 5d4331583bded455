#include "core/base/disk.h"
#include "core/base/disk_errors.h"
#include "core/base/windows_calls.h"

namespace kiln::disk {
namespace {

using namespace windows;

/// Windows counts in steps of 100 ns from 1601.
constexpr qint64 ticksASecond = 10'000'000;
constexpr qint64 ticksTo1970 = 11'644'473'600 * ticksASecond;

qint64 nanoseconds(qint64 ticks)
{
    // Unsigned, because a file dated after 2262 would overflow.
    return qint64(quint64(ticks - ticksTo1970) * 100);
}

qint64 ticksNow()
{
    FILETIME time;
    GetSystemTimeAsFileTime(&time);
    return qint64(quint64(time.dwHighDateTime) << 32 | time.dwLowDateTime);
}

/// Handles have 32 bits that count, on every Windows.
HANDLE handleOf(int descriptor)
{
    return LongToHandle(descriptor);
}

/// `info` has the times and the attributes.
Status statusFrom(const auto &info, qint64 size, quint64 fileId, quint64 volume)
{
    // FAT has no time of change.
    const qint64 changed = (info.ChangeTime.QuadPart != 0 ? info.ChangeTime : info.LastWriteTime).QuadPart;
    const bool isFolder = info.FileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return {isFolder ? Kind::Folder : Kind::File,
            {isFolder ? 0 : size, nanoseconds(info.LastWriteTime.QuadPart), nanoseconds(changed), fileId},
            volume};
}

Status statusOf(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION identity;
    FILE_BASIC_INFO times;
    if (!GetFileInformationByHandle(handle, &identity)
        || !GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times))
        return {GetFileType(handle) == FILE_TYPE_DISK ? Kind::Unreadable : Kind::Other};
    const auto joined = [](DWORD high, DWORD low) { return quint64(high) << 32 | low; };
    return statusFrom(times, qint64(joined(identity.nFileSizeHigh, identity.nFileSizeLow)),
                      joined(identity.nFileIndexHigh, identity.nFileIndexLow), identity.dwVolumeSerialNumber);
}

/// Other reparse points are ordinary files, such as those of OneDrive.
bool isLinkTag(DWORD attributes, DWORD tag)
{
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(tag);
}

Diagnostic readError(const std::string &path, DWORD error = GetLastError())
{
    return cannotRead(path, reasonOf(error));
}

Diagnostic writeError(const std::string &path, DWORD error = GetLastError())
{
    return cannotWrite(path, reasonOf(error), error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL);
}

/// NTFS can replace a file that others have open, if they allow deleting it, as Kiln's own readers do.
bool replaceWhileOpen(const std::wstring &from, const std::wstring &to)
{
    constexpr auto fileRenameInfoEx = FILE_INFO_BY_HANDLE_CLASS(22);
    constexpr DWORD replaces = 0x1, posixSemantics = 0x2, ignoresReadOnly = 0x40;
    std::vector<FILE_RENAME_INFO> buffer(2 + to.size() * sizeof(wchar_t) / sizeof(FILE_RENAME_INFO));
    FILE_RENAME_INFO &request = buffer.front();
    const DWORD flags = replaces | posixSemantics | ignoresReadOnly;
    std::memcpy(&request, &flags, sizeof flags);
    request.FileNameLength = DWORD(to.size() * sizeof(wchar_t));
    std::ranges::copy(to, +request.FileName);
    const Handle file = open(from, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    return file
           && SetFileInformationByHandle(file.get(), fileRenameInfoEx, &request, DWORD(buffer.size() * sizeof request));
}

} // namespace

Status status(const std::string &path)
{
    if (path.empty())
        return {};
    const std::wstring native = longPath(path);
    Handle file = open(native, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO own{};
    if (file && GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &own, sizeof own)
        && (own.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        file.reset();
        file = open(native, FILE_READ_ATTRIBUTES);
    }
    if (!file)
        return {isAbsence(GetLastError()) ? Kind::Missing : Kind::Unreadable};
    Status found = statusOf(file.get());
    found.isLink = isLinkTag(own.FileAttributes, own.ReparseTag);
    return found;
}

Result<void> listFolder(const std::string &path, const std::function<bool(std::string_view)> &wanted,
                        const std::function<void(std::string_view, const Status &)> &visit)
{
    const Handle folder = open(longPath(path), FILE_LIST_DIRECTORY | FILE_READ_ATTRIBUTES);
    if (!folder)
        return readError(path);
    const quint64 volume = statusOf(folder.get()).device;
    // The listing has each file's id, size and times, so that no file need be opened.
    std::vector<quint64> buffer(8 << 10);
    std::vector<std::pair<std::string, std::optional<Status>>> entries;
    while (GetFileInformationByHandleEx(folder.get(), FileIdBothDirectoryInfo, buffer.data(),
                                        DWORD(buffer.size() * sizeof(quint64)))) {
        for (const char *next = reinterpret_cast<const char *>(buffer.data()); next;) {
            const auto &entry = *reinterpret_cast<const FILE_ID_BOTH_DIR_INFO *>(next);
            next = entry.NextEntryOffset == 0 ? nullptr : next + entry.NextEntryOffset;
            std::string name =
                QString::fromWCharArray(entry.FileName, entry.FileNameLength / sizeof(wchar_t)).toStdString();
            if (name == "." || name == ".." || !wanted(name))
                continue;
            const bool isPlain = !(entry.FileAttributes & (FILE_ATTRIBUTE_REPARSE_POINT | FILE_ATTRIBUTE_DIRECTORY));
            entries.emplace_back(std::move(name), std::nullopt);
            if (isPlain)
                entries.back().second = statusFrom(entry, entry.EndOfFile.QuadPart, entry.FileId.QuadPart, volume);
        }
    }
    if (const DWORD error = GetLastError(); error != ERROR_NO_MORE_FILES && error != ERROR_FILE_NOT_FOUND)
        return readError(path, error);
    for (const auto &[name, listed] : entries)
        visit(name, listed ? *listed : status(path + '/' + name));
    return {};
}

qint64 now()
{
    // A file server's clock, or Wine's, ticks at other moments than this one.
    constexpr qint64 longestTick = ticksASecond / 100;
    return nanoseconds(ticksNow() - longestTick);
}

File::~File()
{
    if (m_descriptor != -1)
        CloseHandle(handleOf(m_descriptor));
}

Result<File> File::open(const std::string &path)
{
    // Without the flag for folders, which is also a backup program's way past permissions.
    HANDLE file = INVALID_HANDLE_VALUE;
    const DWORD error = persist([&, native = longPath(path)] {
        file = CreateFileW(native.c_str(), GENERIC_READ, shareAll, nullptr, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN,
                           nullptr);
        return file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
    });
    if (file == INVALID_HANDLE_VALUE)
        return readError(path, error ? error : GetLastError());
    return File(HandleToLong(file), path);
}

Result<File> File::create(const std::string &path)
{
    Handle file =
        windows::open(longPath(path), GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_NEW, FILE_FLAG_OPEN_REPARSE_POINT);
    if (!file)
        return writeError(path);
    return File(HandleToLong(file.release()), path);
}

Result<qint64> File::read(char *buffer, qint64 size)
{
    qint64 total = 0;
    for (DWORD count = 1; total < size && count > 0; total += count) {
        if (!ReadFile(handleOf(m_descriptor), buffer + total, DWORD(std::min<qint64>(size - total, 1 << 30)), &count,
                      nullptr))
            return readError(m_path);
    }
    return total;
}

Result<void> File::write(QByteArrayView data)
{
    for (DWORD count = 0; !data.isEmpty(); data = data.sliced(count)) {
        if (!WriteFile(handleOf(m_descriptor), data.data(), DWORD(std::min<qsizetype>(data.size(), 16 << 20)), &count,
                       nullptr))
            return writeError(m_path);
    }
    return {};
}

Result<void> File::sync()
{
    return FlushFileBuffers(handleOf(m_descriptor)) ? Result<void>() : writeError(m_path);
}

void File::setModified(qint64 nanoseconds)
{
    const auto ticks = quint64(nanoseconds / 100 + ticksTo1970);
    const FILETIME time{DWORD(ticks), DWORD(ticks >> 32)};
    SetFileTime(handleOf(m_descriptor), nullptr, nullptr, &time);
}

Stamp File::stamp() const
{
    return statusOf(handleOf(m_descriptor)).stamp;
}

Result<void> File::close()
{
    return CloseHandle(handleOf(std::exchange(m_descriptor, -1))) ? Result<void>() : writeError(m_path);
}

Result<void> rename(const std::string &from, const std::string &to)
{
    const DWORD error = persist([before = longPath(from), after = longPath(to)] {
        if (MoveFileExW(before.c_str(), after.c_str(), MOVEFILE_REPLACE_EXISTING))
            return true;
        const DWORD refusal = GetLastError();
        const bool isReplaced = refusal == ERROR_ACCESS_DENIED && replaceWhileOpen(before, after);
        SetLastError(refusal);
        return isReplaced;
    });
    return error ? writeError(to, error) : Result<void>();
}

Result<void> remove(const std::string &path)
{
    const DWORD error = removeEntry(longPath(path));
    return error ? writeError(path, error) : Result<void>();
}

Result<void> syncFolder(const std::string &path)
{
    // Only some file systems can, and the others have no need to.
    if (const Handle folder = open(longPath(path), GENERIC_WRITE))
        FlushFileBuffers(folder.get());
    return {};
}

Result<int> tryLock(const std::string &path)
{
    if (status(path).kind == Kind::Folder) {
        // A folder cannot be locked. A file that nobody else may open, and that goes with its handle, stands for it.
        const std::string marker = path + "/.kiln-lock";
        Handle file = open(longPath(marker), DELETE, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, 0);
        const DWORD error = GetLastError();
        if (file)
            return HandleToLong(file.release());
        const bool isGoing = error == ERROR_ACCESS_DENIED && status(marker).kind != Kind::Missing;
        return error == ERROR_SHARING_VIOLATION || isGoing ? Result<int>(-1) : writeError(path, error);
    }
    Handle file = open(longPath(path), GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (!file)
        return writeError(path);
    // A byte far past the end, since Windows keeps everyone from what is locked, and others read the holder's name.
    OVERLAPPED place{};
    place.OffsetHigh = 1 << 30;
    if (LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place))
        return HandleToLong(file.release());
    return GetLastError() == ERROR_LOCK_VIOLATION ? Result<int>(-1) : writeError(path);
}

QStringList passingReasons()
{
    QStringList reasons;
    for (const int code :
         {ERROR_TOO_MANY_OPEN_FILES, ERROR_NOT_ENOUGH_MEMORY, ERROR_DISK_FULL, ERROR_DISK_QUOTA_EXCEEDED,
          ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION, ERROR_IO_DEVICE, ERROR_SEM_TIMEOUT, ERROR_NETNAME_DELETED})
        reasons.append(reasonOf(code));
    return reasons;
}

void unlock(int handle)
{
    CloseHandle(handleOf(handle));
}

} // namespace kiln::disk
