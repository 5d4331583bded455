#include "core/formats/world/tree_writer.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/formats/world/hierarchy.h"

#include <algorithm>
#include <charconv>

namespace kiln::worlds {
namespace {

class EntityWriter : JsonWriter
{
public:
    QByteArray write(const Entity &entity, const Box &bounds)
    {
        const bool isRoot = entity.parent == noParent;
        const auto &[location, turn] = entity.placement;
        Value properties = object();
        for (const Property &property : entity.properties)
            yyjson_mut_obj_add(properties, string(property.name.text.toStdString()), value(property.value));
        const bool isAllSolid =
            std::ranges::all_of(entity.collision, [](const Hull &hull) { return hull.contents == Contents::Solid; });
        return text(object({
            {"name", value(entity.name.text)},
            {"type", value(entity.type.text)},
            {"parent", isRoot ? value({}) : number(entity.parent)},
            {"location", isRoot ? numbers({0, 0, 0}) : numbers({location.x, location.y, location.z})},
            {"orientation", isRoot ? value({}) : numbers({turn.x, turn.y, turn.z, turn.w})},
            {"geometry", geometry(entity)},
            {"visible", value(entity.visible)},
            {"bounds", bounds.isEmpty() ? value({})
                                        : object({{"min", numbers({bounds.min.x, bounds.min.y, bounds.min.z})},
                                                  {"max", numbers({bounds.max.x, bounds.max.y, bounds.max.z})}})},
            {"properties", properties},
            {"collision", entity.collision.empty()
                              ? nullptr
                              : array(entity.collision, [this](const Hull &hull) { return planes(hull); })},
            {"contents",
             isAllSolid ? nullptr : array(entity.collision, [this](const Hull &hull) { return contents(hull); })},
        }));
    }

private:
    Value value(const QJsonValue &any) { return raw(toJsonText(any).toUtf8()); }

    Value geometry(const Entity &entity)
    {
        if (entity.mesh)
            return object({{"mesh", number(*entity.mesh)}});
        return entity.renderObject.text.isEmpty() ? value({}) : object({{"resource", value(entity.renderObject.text)}});
    }

    Value planes(const Hull &hull)
    {
        return array(hull.planes, [this](const Plane &plane) {
            return numbers({plane.normal.x, plane.normal.y, plane.normal.z, plane.distance});
        });
    }

    Value contents(const Hull &hull)
    {
        return string(std::array{"solid", "liquid", "clip", "trigger"}[size_t(hull.contents)]);
    }

    /// Twelve digits keep all that anyone typed, and drop the noise of rotating: 64, not 63.99999999999999.
    Value numbers(std::initializer_list<double> list)
    {
        constexpr int digits = 12;
        constexpr double noise = 1e-12;
        return array(list, [this](double exact) {
            std::array<char, 32> buffer;
            const double tidy = std::abs(exact) < noise ? 0 : exact;
            const auto written =
                std::to_chars(buffer.data(), buffer.data() + buffer.size(), tidy, std::chars_format::general, digits);
            return raw({buffer.data(), written.ptr - buffer.data()});
        });
    }
};

} // namespace

QByteArray writeTree(const Entities &entities)
{
    const std::vector<Box> bounds = subtreeBounds(entities);
    JsonStream tree(compactJson({{"format", "kiln-entities"}, {"version", 1}}), "\n");
    tree.begin("entities");
    EntityWriter writer;
    for (size_t i = 0; i < entities.size(); ++i)
        tree.add(writer.write(entities[i], bounds[i]));
    return tree.finish();
}

} // namespace kiln::worlds
