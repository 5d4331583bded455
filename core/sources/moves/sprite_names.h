#pragma once

#include "core/project/paths.h"

#include <QMap>

namespace kiln::editing {

/// Those of `images` that an atlas with this text would pack, each with the name that a game finds it by.
/// Empty if the text is not an atlas's.
[[nodiscard]] QMap<QString, QString> spriteNames(const QString &atlas, const QString &text, const QStringList &images,
                                                 const Platforms &platforms);

} // namespace kiln::editing
