#pragma once

#include "core/sources/uses/namings.h"

namespace kiln::editing {

/// Whether a name can take this text where it stands.
[[nodiscard]] bool canWrite(const Name &name, const QString &text);

/// A file's bytes with other texts for some of its names, and no other byte changed: the encoding, the byte-order
/// mark and the line ends stay. It is an error unless the file's processor reads the new texts back.
[[nodiscard]] Result<QByteArray> withNames(const Catalog &catalog, const QByteArray &bytes,
                                           const QList<std::pair<const Naming *, QString>> &texts);

} // namespace kiln::editing
