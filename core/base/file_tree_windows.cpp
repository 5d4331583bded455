#include "core/base/disk_errors.h"
#include "core/base/file_tree.h"
#include "core/base/network_drive.h"
#include "core/base/windows_calls.h"

#include <QDataStream>

#include <winioctl.h>

namespace kiln {
namespace {

using namespace windows;

/// Anyone may make one, where a symbolic link needs an administrator or Developer Mode. It holds an absolute path.
DWORD makeJunction(const std::wstring &link, const QString &folder)
{
    const QString shown = QDir::toNativeSeparators(folder), followed = R"(\??\)" + shown;
    const QString names = followed + QChar() + shown + QChar();
    QByteArray request;
    QDataStream fields(&request, QIODevice::WriteOnly);
    fields.setByteOrder(QDataStream::LittleEndian);
    fields << quint32(IO_REPARSE_TAG_MOUNT_POINT) << quint16(8 + 2 * names.size()) << quint16(0) << quint16(0)
           << quint16(2 * followed.size()) << quint16(2 * followed.size() + 2) << quint16(2 * shown.size());
    request.append(reinterpret_cast<const char *>(names.utf16()), 2 * names.size());

    if (!CreateDirectoryW(link.c_str(), nullptr))
        return GetLastError();
    Handle made = open(link, GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    if (DWORD unused = 0; made
                          && DeviceIoControl(made.get(), FSCTL_SET_REPARSE_POINT, request.data(), DWORD(request.size()),
                                             nullptr, 0, &unused, nullptr))
        return ERROR_SUCCESS;
    const DWORD error = GetLastError();
    made.reset();
    RemoveDirectoryW(link.c_str());
    return error;
}

} // namespace

std::filesystem::path nativePath(const QString &path)
{
    return longPath(path);
}

Result<void> makeFolder(const QString &path)
{
    const QFileInfo folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (folder.isDir())
        return {};
    if (folder.path() != folder.filePath())
        KILN_TRY(makeFolder(folder.path()));
    if (CreateDirectoryW(longPath(path).c_str(), nullptr))
        return {};
    const DWORD error = GetLastError();
    return QFileInfo(path).isDir() ? Result<void>() : disk::cannotMakeFolder(path, reasonOf(error));
}

Result<void> removeTree(const QString &path)
{
    const std::wstring native = longPath(path);
    const DWORD attributes = GetFileAttributesW(native.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY)
        && !(attributes & FILE_ATTRIBUTE_REPARSE_POINT && isLink(path))) {
        const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        for (const QString &name : QDir(path).entryList(everything, QDir::NoSort))
            KILN_TRY(removeTree(path + u'/' + name));
    }
    const DWORD error = removeEntry(native);
    return error ? disk::cannotDelete(path, reasonOf(error)) : Result<void>();
}

Result<bool> moveWithinDisk(const QString &from, const QString &to)
{
    const DWORD error = persist(
        [before = longPath(from), after = longPath(to)] { return MoveFileExW(before.c_str(), after.c_str(), 0); });
    if (error && error != ERROR_NOT_SAME_DEVICE)
        return disk::cannotMove(from, reasonOf(error));
    return !error;
}

std::optional<QString> readLink(const QString &link)
{
    const QFileInfo info(link);
    if (!isLink(info))
        return std::nullopt;
    return QDir::fromNativeSeparators(info.isJunction() ? info.junctionTarget() : info.readSymLink());
}

Result<void> makeLink(const QString &link, const QString &text)
{
    constexpr DWORD allowsDeveloperMode = 0x2;
    const QFileInfo target(QFileInfo(link).dir(), text);
    const std::wstring native = longPath(link);
    const bool isMade = CreateSymbolicLinkW(native.c_str(), QDir::toNativeSeparators(text).toStdWString().c_str(),
                                            allowsDeveloperMode | (target.isDir() ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0));
    DWORD error = isMade ? ERROR_NOT_SUPPORTED : GetLastError();
    if (isMade && isLink(link))
        return {};
    // A junction cannot lead to another machine.
    if (target.isDir() && !isOnNetworkDrive(target.filePath()))
        error = makeJunction(native, target.canonicalFilePath());
    return error ? makeError(reasonOf(error)) : Result<void>();
}

int hardLinkCount(const QString &file)
{
    const Handle opened = open(longPath(file), FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION info;
    return opened && GetFileInformationByHandle(opened.get(), &info) ? int(info.nNumberOfLinks) : 0;
}

bool makeHardLink(const QString &link, const QString &file)
{
    return CreateHardLinkW(longPath(link).c_str(), longPath(file).c_str(), nullptr);
}

} // namespace kiln
