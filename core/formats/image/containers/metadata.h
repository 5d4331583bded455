#pragma once

#include <QByteArray>

#include <optional>

namespace kiln {

/// A PNG or a JPEG with only what its pixels need: no XMP, EXIF, profile, text, comment, thumbnail or trailer.
/// Nothing for another format, for a file that is cut short, for one that EXIF turns, or for a kind of JPEG that few
/// programs read, as those must be decoded. Safe on any thread.
[[nodiscard]] std::optional<QByteArray> withoutMetadata(const QByteArray &file);
/// The same for a WebP, which fewer loaders take. Nothing for an animation.
[[nodiscard]] std::optional<QByteArray> webPWithoutMetadata(QByteArrayView file);

} // namespace kiln
