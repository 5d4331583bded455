#pragma once

#include "core/build/run/process_context.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// Reads FBX, OBJ or DAE through Assimp, as a glTF model with Y up, in metres where the source has
/// units. Each image is in a view, or has the path that the artist's tool wrote as its `uri`.
[[nodiscard]] Result<tinygltf::Model> readScene(const QByteArray &bytes, ProcessContext &context);

} // namespace kiln::model
