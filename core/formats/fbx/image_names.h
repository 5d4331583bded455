#pragma once

#include "core/formats/model/assembly/imported.h"

/// The image files that an FBX names. A binary file has no lines, so its text is taken to be the list of those names,
/// one on each line. Safe on any thread.
namespace kiln::fbx {

/// Not those that the file holds itself.
[[nodiscard]] Result<QList<model::NamedFile>> namedImages(QByteArrayView bytes);

/// The file, after `edit` has had its text.
[[nodiscard]] Result<QByteArray> editText(const QByteArray &bytes,
                                          const std::function<Result<QByteArray>(const QByteArray &)> &edit);

} // namespace kiln::fbx
