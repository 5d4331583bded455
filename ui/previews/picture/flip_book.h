#pragma once

#include "ui/previews/picture/picture.h"

namespace kiln::previews {

/// The chosen animation of an Aseprite file.
[[nodiscard]] Result<Picture> loadSprite(Reading &reading, const QString &file);
/// The chosen page or animation of a built atlas. Animations come first where every frame has a duration.
[[nodiscard]] Result<Picture> loadAtlas(Reading &reading, const QStringList &pages, const QJsonObject &sheet);

/// What a picture shows at a time: one of its frames, or itself. Null for null.
[[nodiscard]] PicturePtr frameAt(const PicturePtr &picture, qint64 milliseconds);

} // namespace kiln::previews
