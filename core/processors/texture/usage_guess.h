#pragma once

#include "core/formats/image/pixels.h"

#include <optional>

namespace kiln {

/// The usage that a file's name announces, as in `wall_n.png` or `wall_orm_2k.png`, if any.
/// An image with transparency is taken for a sprite where its name could mean either.
[[nodiscard]] std::optional<ImageUsage> usageOfName(const QString &path, bool isOpaque);

/// What an image's name and its pixels say of it together, if it is not colour. A name that the pixels belie does not
/// count: `hero_walk_n.png` may face north.
[[nodiscard]] std::optional<ImageUsage> guessUsage(const QString &path, const QImage &image);

} // namespace kiln
