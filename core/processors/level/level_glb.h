#pragma once

#include "core/formats/map/map_importer.h"
#include "core/processors/level/level_textures.h"

namespace kiln::worlds {

/// The meshes as a GLB file, in their order. Each also has a node at its place in the world, so that any
/// glTF viewer shows the whole level. `link` is asked once about each texture.
[[nodiscard]] Result<QByteArray> writeLevelGlb(const std::vector<Mesh> &meshes,
                                               const std::function<TextureLink(int texture)> &link,
                                               ProcessContext &context);

} // namespace kiln::worlds
