#pragma once

#include "core/formats/fbx/scene.h"
#include "core/formats/model/assembly/surface.h"

namespace kiln::fbx {

/// Finds the image of each texture.
class Images
{
public:
    explicit Images(const Scene &scene);

    /// The name as it stands in the file, which is the relative path if there is one.
    [[nodiscard]] static std::string_view fileOf(const Object &textureOrVideo);
    /// The record that holds the image, if the file does.
    [[nodiscard]] const Record *contentOf(const Object &texture) const;

private:
    std::map<std::string_view, const Record *> m_contents; ///< Of several videos with one file, only one holds it.
};

/// A material as Maya, 3ds Max or Blender meant it, on a mesh with those texture coordinates.
[[nodiscard]] model::Surface readSurface(const Object &material, std::span<const std::string_view> uvSetNames,
                                         const Images &images, const Scene &scene);

} // namespace kiln::fbx
