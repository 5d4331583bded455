#pragma once

#include "core/formats/image/pixels.h"
#include "core/formats/model/values.h"

namespace kiln::model {

/// A material's use of a texture.
struct Slot
{
    std::string name; ///< glTF's, without "Texture": `baseColor`, `normal`, `clearcoatRoughness`…
    int texture = -1;
    Value::Object options; ///< Such as `texCoord`, `scale` and `extensions`, where they are not the default.

    [[nodiscard]] ImageUsage usage() const;
};

/// Calls `visit` for each slot in the material, its extensions and its `extras.kiln`. The slot then
/// has the texture that `visit` gives, or is removed for -1.
void rewriteSlots(tinygltf::Material &material, const std::function<int(const Slot &)> &visit);

/// The material's `extras.kiln`, made if need be.
Value::Object &kilnExtras(tinygltf::Material &material);

} // namespace kiln::model
