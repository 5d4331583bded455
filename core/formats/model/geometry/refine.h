#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

namespace kiln::model {

struct Refinement
{
    bool optimize = true;
    bool tangents = false;
    int lods = 0;
};

/// Rewrites the model's triangle meshes. Their old accessors stay behind, for the Compactor.
Result<void> refineMeshes(tinygltf::Model &model, Refinement refinement);

} // namespace kiln::model
