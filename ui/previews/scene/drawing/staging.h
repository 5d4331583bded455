#pragma once

#include "ui/previews/scene/drawing/shot.h"

namespace kiln::previews {

/// One surface, as a shot wants it drawn.
struct Part
{
    /// How a pixel gets its colour.
    enum class Light { Lit, Unlit, Normals };

    [[nodiscard]] const Surface &surface() const { return instance.mesh->surfaces[number]; }

    Instance instance;
    size_t number = 0;
    Material material;
    Light light = Light::Lit;
    std::optional<glm::vec3> color; ///< In sRGB, in place of the vertices' own.
    bool isLines = false;           ///< Of triangles, their edges.
    /// Scales its distance in the depth test, which settles a tie with a surface that it lies on.
    float remoteness = 1;
};

/// A scene in a shot's pose and shading: all that the GPU or the software renderer then draws.
struct Staging
{
    std::vector<Part> parts; ///< What can be seen through comes last.
    /// Of the selected node. One with nothing to draw has a point.
    Bounds selected;
};

/// Safe on any thread.
[[nodiscard]] Staging stageScene(const Scene &scene, const Shot &shot);

/// Two indices for each line.
[[nodiscard]] std::vector<quint32> linesOf(const Surface &surface);

} // namespace kiln::previews
