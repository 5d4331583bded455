#pragma once

#include "core/build/run/file_view.h"
#include "core/build/run/name.h"

#include <QMap>

namespace kiln {

[[nodiscard]] bool isAseprite(const QString &path);
/// The sprite name of a source that is a sprite itself.
[[nodiscard]] QString ownSpriteName(FileView &files);

/// The images that one pattern of the atlas at `holder` matches. A folder's name stands for everything below it.
[[nodiscard]] QStringList imagesMatching(FileView &files, const QString &holder, const Name &pattern);

/// The path of each image that the patterns match, by sprite name. A name is the path below the deepest folder
/// that all the patterns share, without extension or platform tags, so it is the same on every platform.
[[nodiscard]] Result<QMap<QString, QString>> findSprites(FileView &files, const Names &patterns);

} // namespace kiln
