#pragma once

#include <QByteArray>

#include <optional>

namespace kiln {

/// A PNG or a JPEG with only what its pixels need: no XMP, EXIF, profile, text, comment, thumbnail or trailer.
/// Nothing for another format, for a file that is cut short, or for one that EXIF turns, as those must be decoded.
/// Safe on any thread.
[[nodiscard]] std::optional<QByteArray> withoutMetadata(const QByteArray &file);

} // namespace kiln
