#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

/// Turns compressed geometry into plain glTF, and forgets the extension that it used.
namespace kiln::model {

inline constexpr std::array meshoptExtensions{"EXT_meshopt_compression", "KHR_meshopt_compression"};

/// Comes before checkModel(), as the views have no data until then.
Result<void> decompressMeshopt(tinygltf::Model &model);

/// KHR_draco_mesh_compression. Comes after checkModel().
Result<void> decompressDraco(tinygltf::Model &model);

} // namespace kiln::model
