#pragma once

#include "core/formats/map/map_file.h"
#include "core/formats/map/surface.h"
#include "core/formats/world/source_report.h"

#include <functional>

namespace kiln::worlds {

struct MapOptions
{
    double scale = 1;
    bool cullHidden = true;
    bool mergeGroups = true;
    QStringList skipTextures;
    /// The size in texels of one of the map's textures. Asked only about those that are drawn.
    std::function<Vec2(int texture)> textureSize;
};

/// An entity's triangles, in its own space, with a surface for each texture.
struct Mesh
{
    QString name;
    Vec3 locationInWorld{};
    std::vector<Surface> surfaces;
};

/// In glTF's axes, and scaled.
struct Level
{
    Entities entities; ///< The root first, and parents before their children.
    std::vector<Mesh> meshes;
};

/// Builds the map's tree and geometry. A broken brush or patch is a warning in `report`, and is left out.
[[nodiscard]] Level importMap(const MapFile &map, const MapOptions &options, SourceReport &report);

} // namespace kiln::worlds
