#pragma once

#include "ui/models/live_snapshot.h"

#include <QImage>

namespace kiln {

/// A picture of an image, a built texture, a glTF model, a font or a sound, with no side longer than `size`.
/// Null for any other file. Safe on any thread.
[[nodiscard]] QImage thumbnailOf(const QString &absoluteFile, int size);

/// The same for a resource: of its source, or else of what is built from it, as for an FBX, a level or an atlas.
[[nodiscard]] QImage resourceThumbnail(const SnapshotPtr &snapshot, const PlatformRow &entry, int size);

} // namespace kiln
