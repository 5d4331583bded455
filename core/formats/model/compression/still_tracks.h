#pragma once

#include <tiny_gltf.h>

namespace kiln::model {

/// Leaves one key in each track that never changes, and drops those that hold a node at rest in every animation.
/// Each animation keeps its length. The old accessors stay behind, for the Compactor.
void shortenStillTracks(tinygltf::Model &model);

} // namespace kiln::model
