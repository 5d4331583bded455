#pragma once

#include <tiny_gltf.h>

/// Changes to a model's nodes. Existing nodes keep their numbers.
namespace kiln::model {

/// Puts each scene under a node with that scale, which leaves vertices, skins and animations exact.
void scaleModel(tinygltf::Model &model, double scale);

/// Gives every node with a mesh its levels of detail, as MSFT_lod has them. The model's meshes must
/// be the originals, followed by all of them again for each level.
void addLodNodes(tinygltf::Model &model, int levels);

} // namespace kiln::model
