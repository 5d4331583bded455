#pragma once

#include "core/build/run/process_context.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// The source as glTF, whatever its format. Each image is in a view, or has a `uri` for findImage().
[[nodiscard]] Result<tinygltf::Model> readSource(ProcessContext &context);

} // namespace kiln::model
