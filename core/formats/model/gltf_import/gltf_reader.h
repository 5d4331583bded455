#pragma once

#include "core/base/result.h"

#include <functional>
#include <tiny_gltf.h>

namespace kiln::model {

/// Gives the bytes of the file that a buffer's URI names.
using BufferLoader = std::function<Result<QByteArray>(const QString &uri)>;

/// Reads glTF or GLB into a model that has passed checkModel(), with its extras and extensions.
/// Compressed geometry becomes plain. Each image is in a view, or keeps the `uri` of its file.
[[nodiscard]] Result<tinygltf::Model> readGltf(QByteArrayView bytes, const BufferLoader &load);

} // namespace kiln::model
