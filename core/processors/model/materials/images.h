#pragma once

#include "core/build/run/process_context.h"
#include "core/formats/image/pixels.h"

#include <tiny_gltf.h>

/// What embedding and referencing textures have in common.
namespace kiln::model {

/// Leaves each texture one image, in `source`, and none of the extensions that offer others. Gives
/// the images that are thus no longer used.
[[nodiscard]] Result<std::set<int>> chooseTextureSources(tinygltf::Model &model);

/// The path of an image's file. If there is none, a warning says where Kiln looked.
[[nodiscard]] std::optional<QString> findImageFile(const tinygltf::Image &image, ProcessContext &context);

/// Whether it is a normal map whose name says DirectX. In glTF's, green points up.
[[nodiscard]] bool hasGreenDown(const tinygltf::Image &image, ImageUsage usage);
[[nodiscard]] QImage withGreenFlipped(const QImage &normals);

/// An error in an image that is inside the model.
[[nodiscard]] Diagnostic innerImageError(const tinygltf::Model &model, int image, const Diagnostic &cause);

} // namespace kiln::model
