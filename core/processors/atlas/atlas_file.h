#pragma once

#include "core/build/run/name.h"

#include <QStringList>

namespace kiln {

/// Reads an .atlas file: JSON with "sprites" and "exclude", a JSON list, or a glob on each line. Its globs are
/// relative to it, and at least one packs sprites. `settingNames` are the keys that belong in a settings file instead.
[[nodiscard]] Result<Names> parseAtlasFile(QByteArrayView bytes, const QStringList &settingNames = {});

/// The pattern for every image below a folder beside the atlas, and an .atlas file that has it.
[[nodiscard]] Name patternForFolder(const QString &folderName);
[[nodiscard]] QByteArray atlasFileWith(const Name &pattern);

} // namespace kiln
