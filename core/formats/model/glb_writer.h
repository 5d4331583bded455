#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

namespace kiln::gltf {

/// A view that has this extension covers compressed bytes, which the extension describes but for their place.
inline constexpr const char *meshoptExtension = "EXT_meshopt_compression";

/// The model as a GLB file; equal models give equal bytes. The data of all buffer views is joined in
/// one chunk, and whatever no view covers is left out. Images must be in views. Safe on any thread.
[[nodiscard]] Result<QByteArray> writeGlb(tinygltf::Model model);

} // namespace kiln::gltf
