#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace kiln {

/// A glob in an .atlas file, relative to that file.
struct SpritePattern
{
    QString glob;
    bool excludes = false;
    Position position;
};

/// Reads an .atlas file: JSON with "sprites" and "exclude", a JSON list, or a glob on each line. At least one of
/// the patterns includes sprites. `settingNames` are the keys that belong in a settings file instead.
[[nodiscard]] Result<QList<SpritePattern>> parseAtlasFile(QByteArrayView bytes, const QStringList &settingNames = {});

} // namespace kiln
