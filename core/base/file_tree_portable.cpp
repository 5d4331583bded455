#include "core/base/disk_errors.h"
#include "core/base/file_tree.h"
#include "core/base/text.h"

#include <filesystem>

namespace kiln {
namespace {

namespace fs = std::filesystem;

QString reasonOf(const std::error_code &error)
{
    return toQString(error.message());
}

} // namespace

fs::path nativePath(const QString &path)
{
    return QFileInfo(path).filesystemFilePath();
}

Result<void> makeFolder(const QString &path)
{
    std::error_code error;
    fs::create_directories(nativePath(path), error);
    return error ? disk::cannotMakeFolder(path, reasonOf(error)) : Result<void>();
}

Result<void> removeTree(const QString &path)
{
    std::error_code error;
    fs::remove_all(nativePath(path), error);
    return error ? disk::cannotDelete(path, reasonOf(error)) : Result<void>();
}

Result<bool> moveWithinDisk(const QString &from, const QString &to)
{
    std::error_code error;
    fs::rename(nativePath(from), nativePath(to), error);
    if (error && error != std::errc::cross_device_link)
        return disk::cannotMove(from, reasonOf(error));
    return !error;
}

std::optional<QString> readLink(const QString &link)
{
    std::error_code error;
    const fs::path text = fs::read_symlink(nativePath(link), error);
    return error ? std::nullopt : std::optional(QFileInfo(text).filePath());
}

Result<void> makeLink(const QString &link, const QString &text)
{
    std::error_code error;
    if (QFileInfo(QFileInfo(link).dir(), text).isDir())
        fs::create_directory_symlink(nativePath(text), nativePath(link), error);
    else
        fs::create_symlink(nativePath(text), nativePath(link), error);
    return error ? makeError(reasonOf(error)) : Result<void>();
}

int hardLinkCount(const QString &file)
{
    std::error_code error;
    const auto count = fs::hard_link_count(nativePath(file), error);
    return error ? 0 : int(count);
}

bool makeHardLink(const QString &link, const QString &file)
{
    std::error_code error;
    fs::create_hard_link(nativePath(file), nativePath(link), error);
    return !error;
}

} // namespace kiln
