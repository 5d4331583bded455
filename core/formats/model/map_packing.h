#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// Other formats have a map each for roughness, metal and opacity, where glTF has channels. This moves those that
/// `extras.kiln` names into glTF's slots, where their coordinates agree. Every image must be in a view. One that is
/// then no longer used loses its view.
Result<void> packMaps(tinygltf::Model &model);

} // namespace kiln::model
