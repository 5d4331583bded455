#pragma once

#include "core/formats/world/space.h"

#include <QtGlobal>

#include <vector>

namespace kiln::worlds {

struct Vertex
{
    Vec3 position{};
    Vec3 normal{};
    Vec2 uv{}; ///< In repeats of the texture, from its top left corner.
};

/// Triangles with one texture, anticlockwise when seen from the front.
struct Surface
{
    int texture = 0; ///< An index into MapFile::textures.
    std::vector<Vertex> vertices;
    std::vector<quint32> indices;
};

} // namespace kiln::worlds
