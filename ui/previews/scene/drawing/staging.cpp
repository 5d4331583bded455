#include "ui/previews/scene/drawing/staging.h"

#include "core/formats/image/resample.h"

namespace kiln::previews {
namespace {

constexpr float tieBreak = 0.002F;

/// Squares that are lettered across and numbered down, so that stretching, seams and mirroring show.
Mipmaps makeUvChart()
{
    constexpr int squares = 8, side = 128;
    QImage chart(squares * side, squares * side, QImage::Format_RGBA8888);
    QPainter painter(&chart);
    QFont font;
    font.setPixelSize(side * 2 / 5);
    painter.setFont(font);
    for (int row = 0; row < squares; ++row) {
        for (int column = 0; column < squares; ++column) {
            const QRect square(column * side, row * side, side, side);
            painter.fillRect(square, QColor::fromHsv(360 * column / squares, (row + column) % 2 ? 150 : 40, 245));
            painter.drawText(square, Qt::AlignCenter, QChar(u'A' + column) + QString::number(row + 1));
        }
    }
    painter.end();
    Mipmaps levels{chart};
    while (levels.last().width() > 1)
        levels.append(halveImage(levels.last(), ImageUsage::Color));
    return levels;
}

void addParts(std::vector<Part> &parts, const Instance &instance, Shading shading)
{
    for (size_t number = 0; const Surface &surface : instance.mesh->surfaces) {
        const Material &own = surface.material;
        Part part{instance, number++, {.isDoubleSided = own.isDoubleSided}};
        switch (shading) {
        case Shading::Lit:
            part.material = own;
            part.light = own.isUnlit ? Part::Light::Unlit : Part::Light::Lit;
            break;
        case Shading::Wireframe:
            parts.push_back({.instance = instance,
                             .number = part.number,
                             .material = {.alpha = Material::Alpha::Blend, .opacity = 0.85F},
                             .light = Part::Light::Unlit,
                             .color = glm::vec3(0.1F),
                             .isLines = true,
                             .remoteness = 1 - tieBreak});
            part.color = glm::vec3(0.85F);
            break;
        case Shading::Uvs: {
            static const Mipmaps chart = makeUvChart();
            part.material.maps[Material::BaseColor].levels = chart;
            part.color = glm::vec3(1);
            break;
        }
        case Shading::Normals:
            part.material.maps[Material::Normal] = own.maps[Material::Normal];
            part.material.normalScale = own.normalScale;
            part.light = Part::Light::Normals;
            break;
        }
        parts.push_back(std::move(part));
    }
}

} // namespace

Staging stageScene(const Scene &scene, const Shot &shot)
{
    const std::vector<SceneNode> posed =
        scene.pose && shot.pose != Pose() ? scene.pose(shot.pose) : std::vector<SceneNode>();
    Staging staging;
    if (shot.showsGrid && scene.grid) {
        staging.parts.push_back({.instance = {scene.grid},
                                 .material = scene.grid->surfaces.front().material,
                                 .light = Part::Light::Unlit,
                                 .isLines = true,
                                 .remoteness = 1 + tieBreak});
    }
    std::vector<bool> isShown;
    for (const SceneNode &node : posed.empty() ? scene.nodes : posed) {
        isShown.push_back(shot.visibility.value(node.key, node.isVisible) && (node.parent < 0 || isShown[node.parent]));
        for (size_t index = 0; isShown.back() && index < node.instances.size(); ++index)
            addParts(staging.parts, node.instances[index], shot.shading);
        if (node.key == shot.selected)
            staging.selected = node.bounds.isEmpty() ? Bounds{node.location, node.location} : node.bounds;
    }
    std::ranges::stable_partition(staging.parts,
                                  [](const Part &part) { return part.material.alpha != Material::Alpha::Blend; });
    return staging;
}

std::vector<quint32> linesOf(const Surface &surface)
{
    if (surface.isLines)
        return surface.indices;
    std::vector<quint32> lines;
    lines.reserve(2 * surface.indices.size());
    for (auto corner = surface.indices.begin(); corner != surface.indices.end(); corner += 3)
        lines.insert(lines.end(), {corner[0], corner[1], corner[1], corner[2], corner[2], corner[0]});
    return lines;
}

} // namespace kiln::previews
