#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

namespace kiln::gltf {

/// The model as a GLB file; equal models give equal bytes. The data of all buffer views is joined in
/// one chunk, and whatever no view covers is left out. Images must be in views. Safe on any thread.
[[nodiscard]] Result<QByteArray> writeGlb(tinygltf::Model model);

/// tinygltf's values cannot hold null, an empty list or object, or a 64-bit integer. A string with
/// such JSON between two of these marks is written as that JSON.
inline constexpr std::string_view verbatimMark = "\\u0001kiln\\u0001";

} // namespace kiln::gltf
