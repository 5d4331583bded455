#pragma once

#include "ui/previews/scene/gltf_file.h"

namespace kiln::previews {

/// One for each of the file's animations, with names that differ.
[[nodiscard]] QList<Clip> clipsOf(const GltfFile &file);

/// The file's nodes, with the transforms and morph weights that an animation gives them at one moment.
[[nodiscard]] std::vector<tinygltf::Node> animatedNodes(const GltfFile &file, size_t animation, float seconds);

} // namespace kiln::previews
