#pragma once

#include "core/base/result.h"

#include <QFileInfo>

#include <filesystem>
#include <optional>

// Folders and links. The standard library cannot serve Windows here: it takes a junction for a plain folder, and
// stops at 260 characters. Safe on any thread.
namespace kiln {

/// For a library that opens a file by itself: in the form that has every letter, and no limit of length.
[[nodiscard]] std::filesystem::path nativePath(const QString &path);

/// With the folders above it.
Result<void> makeFolder(const QString &path);
/// Removes a file or a whole folder. Links are removed, never followed.
Result<void> removeTree(const QString &path);
/// Renames a file, a folder or a link. Gives false, and does nothing, if that would take it to another disk.
Result<bool> moveWithinDisk(const QString &from, const QString &to);

/// A symbolic link or a junction, even one that leads nowhere. A Windows shortcut is an ordinary file.
[[nodiscard]] inline bool isLink(const QFileInfo &file)
{
    return file.isSymbolicLink() || file.isJunction();
}

[[nodiscard]] inline bool isLink(const QString &path)
{
    return isLink(QFileInfo(path));
}

/// Where a link leads, as it is written.
[[nodiscard]] std::optional<QString> readLink(const QString &link);
/// The error has only the system's reason.
Result<void> makeLink(const QString &link, const QString &text);

/// How many names a file has.
[[nodiscard]] int hardLinkCount(const QString &file);
[[nodiscard]] bool makeHardLink(const QString &link, const QString &file);

} // namespace kiln
