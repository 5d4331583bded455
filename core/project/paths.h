#pragma once

#include "core/project/platforms.h"

/// Paths here are relative to the project, in Unicode NFC and with forward slashes.
namespace kiln {

/// Empty for a path with no slash.
[[nodiscard]] QString parentOf(const QString &path);
[[nodiscard]] QString lastPartOf(const QString &path);
/// The path without its tags and extension.
[[nodiscard]] QString nameOf(const QString &file);
/// The path without its platform tags and extension: what a file shares with its variants.
[[nodiscard]] QString familyOf(const QString &file, const Platforms &platforms);
[[nodiscard]] QString extensionOf(const QString &path);
[[nodiscard]] QString joined(const QString &folder, const QString &path);
[[nodiscard]] QString relativePath(const QString &folder, const QString &path);
/// Whether `path` is `folder`, or lies below it.
[[nodiscard]] bool isWithin(const QString &folder, const QString &path);
/// What someone typed, with its slashes, dots and accents in their usual form.
[[nodiscard]] QString tidied(const QString &typed);

/// The package whose source folder is or holds `path`. Empty if there is none.
[[nodiscard]] QString packageOf(const QString &path);
/// `packages/Core.source/ui/icon.png` as `ui/icon.png`.
[[nodiscard]] QString withinPackage(const QString &path);
/// The same, as users may type it: `Core:ui/icon.png`.
[[nodiscard]] QString shortPath(const QString &path);

/// `file` with the folder, the name and the ordinary tags of `model`. It keeps its platforms and extension.
[[nodiscard]] QString renamedLike(const QString &file, const QString &model, const Platforms &platforms);

/// The absolute path to open, spelled as on the disk, where accents may be stored decomposed.
[[nodiscard]] QString onDisk(const QString &root, const QString &path);
/// True for a dangling link too.
[[nodiscard]] bool isTaken(const QString &file);

} // namespace kiln
