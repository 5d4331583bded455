#pragma once

#include "core/build/run/process_context.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// Names each material's shader in its `extras.kiln`, as the setting `shaders` says, and refers to
/// it. Of the patterns that match a material, its very name wins, and then the longest.
void assignShaders(tinygltf::Model &model, ProcessContext &context);

} // namespace kiln::model
