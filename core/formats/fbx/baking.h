#pragma once

#include "core/formats/fbx/deformers.h"
#include "core/formats/fbx/hierarchy.h"

namespace kiln::fbx {

/// A mesh's glTF node, with what may animate it.
struct PlacedMesh
{
    int owner = -1; ///< Among the FBX's nodes.
    int node = -1;
    std::vector<ShapeChannel> channels;
    bool isSwitched = false; ///< Takes hide and show it, by the scale of a node that is there for that.
};

/// The times in a take at which the node's visibility may change, from the take's start on.
[[nodiscard]] std::vector<double> switchingTimes(const std::vector<Node> &nodes, int node, const Take &take);

/// Turns each take into an animation that begins at zero. It is sampled at every key, and at least 48 times a second
/// where keys are more than a frame apart. Then the samples are dropped that interpolation gives back to a ten
/// thousandth, and to a tenth of a millimetre.
void bakeTakes(tinygltf::Model &model, const std::vector<Take> &takes, const std::vector<Node> &nodes,
               const std::vector<PlacedMesh> &meshes, Scene &scene);

} // namespace kiln::fbx
