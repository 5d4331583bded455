#include "ui/previews/scene/drawing/renderer.h"

#include "ui/previews/scene/drawing/rasterizer.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace kiln::previews {
namespace {

glm::vec3 colorOf(const Part &part, const Vertex &vertex, glm::vec3 normal, const Viewpoint &view)
{
    const glm::vec3 color = part.color.value_or(vertex.color);
    if (part.light == Part::Light::Unlit)
        return color;
    normal /= std::max(glm::length(normal), std::numeric_limits<float>::min());
    if (part.material.isDoubleSided && glm::dot(normal, view.back) < 0)
        normal = -normal;
    if (part.light == Part::Light::Normals)
        return normal * 0.5F + 0.5F;
    // The lamp, and a sky.
    return color * (0.52F + 0.1F * normal.y + 0.5F * std::max(glm::dot(normal, view.toLamp), 0.0F));
}

void drawPart(Rasterizer &rasterizer, const Viewpoint &view, const Part &part)
{
    const glm::mat4 toClip = view.toClip * part.instance.toWorld;
    const Bounds &bounds = part.instance.mesh->bounds;
    std::array<glm::vec4, 8> corners;
    for (int index = 0; index < 8; ++index)
        corners[index] = toClip * glm::vec4(bounds.corner(index), 1);
    if (bounds.isEmpty() || rasterizer.excludes(corners))
        return;

    const glm::mat3 linear(part.instance.toWorld);
    const glm::mat3 normalToWorld = glm::transpose(glm::inverse(linear));
    const Surface &surface = part.surface();
    std::vector<LitVertex> lit(surface.vertices.size());
    std::ranges::transform(surface.vertices, lit.begin(), [&](const Vertex &vertex) {
        return LitVertex{toClip * glm::vec4(vertex.position, 1), part.material.maps[Material::BaseColor].uvOf(vertex),
                         colorOf(part, vertex, normalToWorld * vertex.normal, view)};
    });
    if (part.isLines)
        rasterizer.drawLines(lit, linesOf(surface), part.material.opacity, part.remoteness);
    else
        rasterizer.draw(lit, surface.indices, part.material, glm::determinant(linear) < 0);
}

} // namespace

QImage renderStaging(const Staging &staging, const Scene &scene, const Shot &shot)
{
    if (shot.size.isEmpty())
        return {};
    const Viewpoint view(scene, shot);
    Rasterizer rasterizer(shot.size * (shot.isFine ? 2 : 1), view.nearest);
    for (const Part &part : staging.parts)
        drawPart(rasterizer, view, part);
    return rasterizer.image()
        .scaled(shot.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace kiln::previews
