#include "core/formats/world/tree_writer.h"

#include "core/base/json_reader.h"
#include "core/formats/world/hierarchy.h"

#include <algorithm>
#include <charconv>

namespace kiln::worlds {
namespace {

QByteArrayView nameOf(Contents contents)
{
    constexpr std::array<QByteArrayView, 4> names{"\"solid\"", "\"liquid\"", "\"clip\"", "\"trigger\""};
    return names[size_t(contents)];
}

/// Appends text directly: QJsonDocument would sort the keys, and hold a large world in memory three times.
class TreeWriter
{
public:
    QByteArray write(const Entities &entities)
    {
        const std::vector<Box> bounds = subtreeBounds(entities);
        m_json += R"({"format":"kiln-entities","version":1,"entities":[)";
        for (size_t i = 0; i < entities.size(); ++i) {
            m_json += i == 0 ? "\n" : ",\n";
            writeEntity(entities[i], bounds[i]);
        }
        m_json += "\n]}\n";
        return std::move(m_json);
    }

private:
    void writeEntity(const Entity &entity, const Box &bounds)
    {
        writeValue(R"({"name":)", entity.name.text);
        writeValue(R"(,"type":)", entity.type.text);
        writePlace(entity);
        writeGeometry(entity);
        m_json += entity.visible ? R"(,"visible":true)" : R"(,"visible":false)";
        writeBounds(bounds);
        m_json += R"(,"properties":)";
        writeList("{}", entity.properties, [this](const Property &property) {
            writeValue({}, property.name.text);
            writeValue(":", property.value);
        });
        if (!entity.collision.empty())
            writeCollision(entity.collision);
        m_json += '}';
    }

    void writePlace(const Entity &entity)
    {
        if (entity.parent == noParent) {
            m_json += R"(,"parent":null,"location":[0,0,0],"orientation":null)";
            return;
        }
        const auto &[location, orientation] = entity.placement;
        m_json += R"(,"parent":)" + QByteArray::number(entity.parent);
        writeNumbers(R"(,"location":)", {location.x, location.y, location.z});
        writeNumbers(R"(,"orientation":)", {orientation.x, orientation.y, orientation.z, orientation.w});
    }

    void writeGeometry(const Entity &entity)
    {
        if (entity.mesh) {
            m_json += R"(,"geometry":{"mesh":)" + QByteArray::number(*entity.mesh) + '}';
        } else if (!entity.renderObject.text.isEmpty()) {
            writeValue(R"(,"geometry":{"resource":)", entity.renderObject.text);
            m_json += '}';
        } else {
            m_json += R"(,"geometry":null)";
        }
    }

    void writeBounds(const Box &bounds)
    {
        if (bounds.isEmpty()) {
            m_json += R"(,"bounds":null)";
            return;
        }
        writeNumbers(R"(,"bounds":{"min":)", {bounds.min.x, bounds.min.y, bounds.min.z});
        writeNumbers(R"(,"max":)", {bounds.max.x, bounds.max.y, bounds.max.z});
        m_json += '}';
    }

    void writeCollision(const std::vector<Hull> &hulls)
    {
        m_json += R"(,"collision":)";
        writeList("[]", hulls, [this](const Hull &hull) {
            writeList("[]", hull.planes, [this](const Plane &plane) {
                writeNumbers({}, {plane.normal.x, plane.normal.y, plane.normal.z, plane.distance});
            });
        });
        if (std::ranges::all_of(hulls, [](const Hull &hull) { return hull.contents == Contents::Solid; }))
            return;
        m_json += R"(,"contents":)";
        writeList("[]", hulls, [this](const Hull &hull) { m_json += nameOf(hull.contents); });
    }

    void writeList(const char *brackets, const auto &items, auto writeItem)
    {
        m_json += brackets[0];
        for (const auto &item : items) {
            writeItem(item);
            m_json += ',';
        }
        if (std::size(items) > 0)
            m_json.chop(1);
        m_json += brackets[1];
    }

    /// Twelve digits keep all that anyone typed, and drop the noise of rotating: 64, not 63.99999999999999.
    void writeNumbers(QByteArrayView prefix, std::initializer_list<double> numbers)
    {
        constexpr int digits = 12;
        constexpr double noise = 1e-12;
        m_json += prefix;
        writeList("[]", numbers, [this](double number) {
            std::array<char, 32> text;
            const double tidy = std::abs(number) < noise ? 0 : number;
            const auto written =
                std::to_chars(text.data(), text.data() + text.size(), tidy, std::chars_format::general, digits);
            m_json.append(text.data(), written.ptr - text.data());
        });
    }

    void writeValue(QByteArrayView prefix, const QJsonValue &value)
    {
        m_json += prefix;
        m_json += toJsonText(value).toUtf8();
    }

    QByteArray m_json;
};

} // namespace

QByteArray writeTree(const Entities &entities)
{
    return TreeWriter().write(entities);
}

} // namespace kiln::worlds
