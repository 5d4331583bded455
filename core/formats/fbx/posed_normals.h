#pragma once

#include <tiny_gltf.h>

namespace kiln::fbx {

/// Maya may write a skinned mesh's points as they were bound, but its normals as they are in the scene's pose. This
/// takes the pose out of the normals of each mesh whose faces they then fit better. Parents must come before their
/// children among the nodes.
void unposeNormals(tinygltf::Model &model);

} // namespace kiln::fbx
