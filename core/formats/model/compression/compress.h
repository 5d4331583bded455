#pragma once

#include <tiny_gltf.h>

namespace kiln::model {

/// Quantises the meshes and animations, and compresses them as EXT_meshopt_compression has it. No node changes.
/// Afterwards only the Compactor and writeGlb() can take the model.
void compressModel(tinygltf::Model &model);

} // namespace kiln::model
