#pragma once

#include "core/build/run/process_context.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// Drops the animations that the setting `animations` does not choose.
void keepChosenClips(tinygltf::Model &model, ProcessContext &context);

} // namespace kiln::model
