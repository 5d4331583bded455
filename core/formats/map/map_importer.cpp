#include "core/formats/map/map_importer.h"

#include "core/formats/map/map_outline.h"
#include "core/formats/map/map_placement.h"
#include "core/formats/map/patch.h"
#include "core/formats/map/seams.h"
#include "core/formats/world/hierarchy.h"

#include <algorithm>
#include <map>

namespace kiln::worlds {
namespace {

/// One entity's brushes and patches, in map space.
struct Shapes
{
    std::vector<Brush> brushes;
    std::vector<Surface> patches;

    [[nodiscard]] Box bounds() const
    {
        Box box;
        for (const Brush &brush : brushes)
            box.add(brush.bounds);
        for (const Surface &patch : patches) {
            for (const Vertex &vertex : patch.vertices)
                box.add(vertex.position);
        }
        return box;
    }

    /// Removes the origin brushes, and gives their middle.
    std::optional<Vec3> takePivot()
    {
        Box box;
        for (const Brush &brush : brushes) {
            if (brush.substance == Substance::Origin)
                box.add(brush.bounds);
        }
        std::erase_if(brushes, [](const Brush &brush) { return brush.substance == Substance::Origin; });
        return box.isEmpty() ? std::nullopt : std::optional(box.centre());
    }
};

/// Nothing for a brush that only steers a BSP compiler.
std::optional<Contents> contentsOf(const Brush &brush)
{
    switch (brush.substance) {
    case Substance::Opaque:
    case Substance::SeeThrough:
        return Contents::Solid;
    case Substance::Clip:
        return Contents::Clip;
    case Substance::Trigger:
        return Contents::Trigger;
    case Substance::Liquid:
        return Contents::Liquid;
    case Substance::Hint:
    case Substance::Origin:
        break;
    }
    return std::ranges::any_of(brush.faces, &Face::isDrawn) ? std::optional(Contents::Solid) : std::nullopt;
}

/// Floats lose texels far from the origin, so whole repeats are taken off there. A coordinate that a
/// broken face has made useless becomes zero.
void tameUvs(Surface &surface)
{
    constexpr double step = 256;
    constexpr double largest = 1e12;
    const Vec2 shift = glm::trunc(surface.vertices.front().uv / step) * step;
    for (Vertex &vertex : surface.vertices) {
        vertex.uv -= shift;
        if (!(glm::length(vertex.uv) < largest))
            vertex.uv = Vec2(0);
    }
}

class MapImporter
{
public:
    MapImporter(const MapFile &map, const MapOptions &options, SourceReport &report)
        : m_options(options), m_report(report), m_materials(classifyTextures(map.textures, options.skipTextures))
    {}

    Level import(MapOutline outline)
    {
        std::vector<Placement> inWorld(outline.entities.size());
        for (size_t i = 0; i < outline.entities.size(); ++i) {
            Entity &entity = outline.entities[i];
            if (entity.parent == noParent) {
                buildWorld(entity, *outline.sources[i], outline.merged);
                continue;
            }
            if (outline.sources[i])
                inWorld[i] = buildEntity(entity, *outline.sources[i]);
            entity.placement = inWorld[i].relativeTo(inWorld[entity.parent]);
        }
        return {std::move(outline.entities), std::move(m_meshes)};
    }

private:
    void buildWorld(Entity &world, const MapEntity &source, const std::vector<const MapEntity *> &groups)
    {
        if (readOrigin(source, world.name.text, m_report).value_or(Vec3(0)) != Vec3(0))
            warnOfPlacedRoot(world, {u"origin"_s, source[u"origin"].position}, m_report);
        Shapes shapes;
        addShapes(source, shapes);
        for (const MapEntity *group : groups)
            addShapes(*group, shapes);
        giveGeometry(world, std::move(shapes), Vec3(0));
    }

    /// Gives the entity's place in the world.
    Placement buildEntity(Entity &entity, const MapEntity &source)
    {
        const std::optional<Vec3> origin = readOrigin(source, entity.name.text, m_report);
        if (source.brushes.empty() && source.patches.empty())
            return {toOutput(origin.value_or(Vec3(0))), readOrientation(source, entity.name.text, m_report)};

        // Brushes are drawn as they stand, so they are never turned: a door's angle is the way it slides.
        Shapes shapes;
        addShapes(source, shapes);
        const std::optional<Vec3> marked = shapes.takePivot();
        const Box bounds = shapes.bounds();
        const Vec3 pivot = marked.value_or(origin.value_or(bounds.isEmpty() ? Vec3(0) : bounds.centre()));
        giveGeometry(entity, std::move(shapes), pivot);
        return {toOutput(pivot)};
    }

    void addShapes(const MapEntity &source, Shapes &shapes)
    {
        const bool isFence = source[u"classname"].text == u"func_detail_fence";
        for (const MapBrush &typed : source.brushes) {
            auto brush = buildBrush(typed, m_materials);
            if (!brush) {
                m_report.warning(typed.position, Tr::tr("This brush is left out. %1").arg(brush.error().message));
                continue;
            }
            if (isFence)
                brush->substance = std::max(brush->substance, Substance::SeeThrough);
            shapes.brushes.push_back(std::move(*brush));
        }
        for (const MapPatch &typed : source.patches) {
            auto patch = tessellate(typed);
            if (!patch)
                m_report.warning(typed.position, Tr::tr("This patch is left out. %1").arg(patch.error().message));
            else if (m_materials[typed.texture].isDrawn && !patch->indices.empty())
                shapes.patches.push_back(std::move(*patch));
        }
    }

    void giveGeometry(Entity &entity, Shapes shapes, const Vec3 &pivot)
    {
        if (const Box bounds = shapes.bounds(); !bounds.isEmpty()) {
            entity.bounds.add(toOutput(bounds.min - pivot));
            entity.bounds.add(toOutput(bounds.max - pivot));
        }
        for (const Brush &brush : shapes.brushes) {
            if (const auto contents = contentsOf(brush))
                entity.collision.push_back({hullPlanes(brush, pivot), *contents});
        }

        std::map<int, Surface> byTexture;
        const auto fragments = m_options.cullHidden ? visibleFragments(shapes.brushes) : drawnFaces(shapes.brushes);
        for (Triangulation &shape : triangulateSeamlessly(fragments))
            append(toSurface(std::move(shape)), pivot, byTexture);
        for (Surface &patch : shapes.patches)
            append(std::move(patch), pivot, byTexture);
        if (byTexture.empty())
            return;
        entity.mesh = int(m_meshes.size());
        Mesh &mesh = m_meshes.emplace_back(Mesh{entity.name.text, toOutput(pivot)});
        for (auto &[texture, surface] : byTexture)
            mesh.surfaces.push_back(std::move(surface));
    }

    [[nodiscard]] std::vector<Plane> hullPlanes(const Brush &brush, const Vec3 &pivot) const
    {
        std::vector<Plane> planes;
        for (const Face &face : brush.faces)
            planes.push_back({toGltfAxes(face.plane.normal), -face.plane.heightOf(pivot) * m_options.scale});
        return planes;
    }

    [[nodiscard]] Surface toSurface(Triangulation shape) const
    {
        const MapFace &source = *shape.face->source;
        const Vec2 textureSize = m_options.textureSize(source.texture);
        Surface surface{.texture = source.texture, .indices = std::move(shape.indices)};
        surface.vertices.reserve(shape.points.size());
        for (const Vec3 &point : shape.points)
            surface.vertices.push_back({point, shape.face->plane.normal, source.projection.uvOf(point, textureSize)});
        return surface;
    }

    void append(Surface part, const Vec3 &pivot, std::map<int, Surface> &byTexture) const
    {
        tameUvs(part);
        Surface &whole = byTexture[part.texture];
        whole.texture = part.texture;
        for (const quint32 index : part.indices)
            whole.indices.push_back(quint32(whole.vertices.size()) + index);
        for (const Vertex &vertex : part.vertices)
            whole.vertices.push_back({toOutput(vertex.position - pivot), toGltfAxes(vertex.normal), vertex.uv});
    }

    [[nodiscard]] Vec3 toOutput(const Vec3 &point) const { return toGltfAxes(point) * m_options.scale; }

    const MapOptions &m_options;
    SourceReport &m_report;
    std::vector<Material> m_materials;
    std::vector<Mesh> m_meshes;
};

} // namespace

Level importMap(const MapFile &map, const MapOptions &options, SourceReport &report)
{
    return MapImporter(map, options, report).import(outlineMap(map, options.mergeGroups, report));
}

} // namespace kiln::worlds
