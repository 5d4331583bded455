#pragma once

#include "core/build/run/process_context.h"

#include <tiny_gltf.h>

/// The two values of the setting `textures`. In both, a slot whose image is missing is dropped.
namespace kiln::model {

/// Puts every image into the model, as PNG or JPEG.
Result<void> embedTextures(tinygltf::Model &model, ProcessContext &context);

/// Takes every image out of the model, and names what replaces it in each material's `extras.kiln`:
/// a texture resource, or else an output of this one.
Result<void> referenceTextures(tinygltf::Model &model, ProcessContext &context);

} // namespace kiln::model
