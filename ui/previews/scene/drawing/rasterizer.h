#pragma once

#include "ui/previews/scene/scene.h"

#include <glm/vec4.hpp>

namespace kiln::previews {

/// A vertex that the camera has transformed and lit.
struct LitVertex
{
    glm::vec4 clip; ///< See Viewpoint::toClip.
    glm::vec2 uv;
    glm::vec3 color;
};

/// Draws triangles with a depth buffer and perspective-correct, mipmapped textures. It needs no GPU.
/// Use it from one thread.
class Rasterizer
{
public:
    /// Nothing nearer than `nearest` is drawn.
    Rasterizer(QSize size, float nearest);

    /// Whether all these points are beyond one side of the view.
    [[nodiscard]] bool excludes(std::span<const glm::vec4> points) const;
    /// Fronts are counter-clockwise, unless `isMirrored`.
    void draw(std::span<const LitVertex> vertices, std::span<const quint32> indices, const Material &material,
              bool isMirrored);
    /// Each has the colour of its first vertex. See Part for `remoteness`.
    void drawLines(std::span<const LitVertex> vertices, std::span<const quint32> indices, float opacity,
                   float remoteness);
    /// Format_RGBA8888_Premultiplied, and clear where nothing was drawn.
    [[nodiscard]] const QImage &image() const { return m_image; }

private:
    struct ScreenVertex;
    static constexpr int planeCount = 6;

    [[nodiscard]] float insideness(glm::vec4 point, int plane) const;
    /// A bit for each plane that the point is beyond.
    [[nodiscard]] quint8 planesBeyond(glm::vec4 point) const;
    [[nodiscard]] ScreenVertex project(const LitVertex &vertex) const;
    void clipAndFill(std::vector<LitVertex> &polygon, quint8 planes);
    void fill(ScreenVertex top, ScreenVertex middle, ScreenVertex bottom);

    QImage m_image;
    std::vector<float> m_nearness; ///< 1 / w of each pixel.
    float m_nearest;
    const Material *m_material = nullptr;
    bool m_isMirrored = false;
};

} // namespace kiln::previews
