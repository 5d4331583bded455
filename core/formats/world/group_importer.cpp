#include "core/formats/world/group_importer.h"

#include "core/formats/world/hierarchy.h"
#include "core/formats/world/values.h"
#include "core/formats/world/xml_elements.h"

#include <algorithm>

namespace kiln::worlds {
namespace {

Result<Rotation> parseOrientation(QStringView text)
{
    const auto numbers = parseNumbers(text, 4, 4);
    KILN_TRY(numbers);
    const std::vector<double> &q = *numbers;
    // Dividing first keeps the squares of very large and very small numbers in range.
    const double largest = std::max({std::abs(q[0]), std::abs(q[1]), std::abs(q[2]), std::abs(q[3])});
    if (largest == 0)
        return makeError(Tr::tr("A zero quaternion is no rotation at all. For none, write 0,0,0,1."));
    return glm::normalize(Rotation(q[3], q[0], q[1], q[2]) / largest);
}

Located textOf(const XmlElement &element, QStringView attribute)
{
    const XmlAttribute *found = element.find(attribute);
    if (!found)
        return {{}, element.name.position};
    return {found->value.trimmed().normalized(QString::NormalizationForm_C), found->name.position};
}

class GroupImporter
{
public:
    GroupImporter(const std::vector<XmlElement> &elements, SourceReport &report)
        : m_elements(elements), m_report(report)
    {}

    Entities import()
    {
        const Located &group = m_elements.front().name;
        if (group.text != u"group") {
            m_report.error(group.position,
                           Tr::tr("The outermost element must be <group>, not <%1>.").arg(excerpt(group.text)));
            return {};
        }
        m_entityOf.assign(m_elements.size(), noParent);
        for (int i = 1; i < std::ssize(m_elements); ++i)
            readElement(i);
        linkParents();
        checkRoots();
        checkForCycles(m_entities, m_report);
        return std::move(m_entities);
    }

private:
    void readElement(int index)
    {
        const XmlElement &element = m_elements[index];
        const Located &tag = element.name;
        const QString &outerTag = m_elements[element.parent].name.text;
        const int outer = m_entityOf[element.parent];
        if (tag.text == u"entity" && (element.parent == 0 || outer != noParent)) {
            m_entityOf[index] = int(m_entities.size());
            readEntity(element, outer);
        } else if (tag.text == u"property" && outer != noParent) {
            readProperty(element, outer);
        } else if (element.parent == 0 || outer != noParent || outerTag == u"property") {
            m_report.error(tag.position,
                           Tr::tr("<%1> does not belong in <%2>. A group holds <entity> elements, and they hold "
                                  "<property> elements.")
                                   .arg(excerpt(tag.text), outerTag)
                               + m_report.suggest(tag.text, {"entity", "property"}, tag.text));
        }
    }

    void readEntity(const XmlElement &element, int outer)
    {
        Entity &entity = m_entities.emplace_back();
        m_sources.push_back(&element);
        entity.position = element.name.position;
        entity.name = textOf(element, u"name");
        entity.type = textOf(element, u"type");
        entity.renderObject = textOf(element, u"render-object");
        entity.parent = outer;
        entity.parentPosition = textOf(element, u"parent").position;

        static const QStringList known{"name", "type", "parent", "position", "orientation", "visible", "render-object"};
        checkAttributes(element, entity, known);
        registerName(entity);
        if (entity.type.text.isEmpty())
            m_report.error(entity.type.position, Tr::tr("\"%1\" needs a type attribute.").arg(nameOf(entity)));
        if (!element.text.isEmpty()) {
            m_report.error(entity.position, Tr::tr("\"%1\" holds the loose text \"%2\". Put it in a <property>.")
                                                .arg(nameOf(entity), excerpt(element.text)));
        }
        readAttribute(element, u"position"_s, parseVector, entity.placement.location);
        readAttribute(element, u"orientation"_s, parseOrientation, entity.placement.orientation);
        readAttribute(element, u"visible"_s, parseBoolean, entity.visible);
    }

    template <typename T>
    void readAttribute(const XmlElement &element, const QString &name, Result<T> (*parse)(QStringView), T &value)
    {
        const XmlAttribute *attribute = element.find(name);
        if (!attribute)
            return;
        if (const Result<T> parsed = parse(attribute->value)) {
            value = *parsed;
        } else {
            m_report.error(attribute->name.position, Tr::tr("The attribute %1 of \"%2\" is not valid. %3")
                                                         .arg(name, nameOf(m_entities.back()), parsed.error().message));
        }
    }

    void registerName(const Entity &entity)
    {
        if (entity.name.text.isEmpty())
            return m_report.error(entity.name.position, Tr::tr("This entity needs a name attribute."));
        const auto earlier = m_indexByName.constFind(entity.name.text);
        if (earlier != m_indexByName.cend()) {
            return m_report.error(entity.name.position,
                                  Tr::tr("The name \"%1\" is already used on line %2. Give each entity its own.")
                                      .arg(nameOf(entity), QString::number(m_entities[*earlier].position.line)));
        }
        m_indexByName.insert(entity.name.text, int(m_entities.size()) - 1);
        m_names.append(entity.name.text);
    }

    void readProperty(const XmlElement &element, int owner)
    {
        Entity &entity = m_entities[owner];
        static const QStringList known{"name", "value"};
        checkAttributes(element, entity, known);
        const Located name = textOf(element, u"name");
        const XmlAttribute *value = element.find(u"value");
        const auto fail = [&](const QString &message) { m_report.error(name.position, message); };

        if (name.text.isEmpty())
            return fail(Tr::tr("A property of \"%1\" needs a name attribute.").arg(nameOf(entity)));
        if (value && !element.text.isEmpty()) {
            fail(Tr::tr("The property \"%1\" of \"%2\" has both a value attribute and text. Keep one.")
                     .arg(excerpt(name.text), nameOf(entity)));
        }
        int &firstLine = m_propertyLines[{owner, name.text}];
        if (firstLine != 0) {
            return fail(Tr::tr("\"%1\" already has the property \"%2\", on line %3. Remove one.")
                            .arg(nameOf(entity), excerpt(name.text), QString::number(firstLine)));
        }
        firstLine = name.position.line;
        entity.properties.push_back({name, value ? value->value : element.text, textOf(element, u"value").position});
    }

    void checkAttributes(const XmlElement &element, const Entity &entity, const QStringList &known)
    {
        for (const auto &[name, value, quote] : element.attributes) {
            if (known.contains(name.text))
                continue;
            m_report.error(name.position,
                           Tr::tr("\"%1\" has the unknown attribute \"%2\". <%3> takes: %4.")
                                   .arg(nameOf(entity), excerpt(name.text), element.name.text, known.join(u", "))
                               + m_report.suggest(name.text, known));
        }
    }

    void linkParents()
    {
        for (int i = 0; i < std::ssize(m_entities); ++i) {
            Entity &entity = m_entities[i];
            const QString typed = textOf(*m_sources[i], u"parent").text;
            const int named = m_indexByName.value(typed, noParent);
            if (typed.isEmpty()) {
                if (entity.parent == noParent)
                    m_roots.push_back(i);
            } else if (named == noParent) {
                m_report.error(entity.parentPosition,
                               Tr::tr("\"%1\" has the parent \"%2\", which is not in this group.")
                                       .arg(nameOf(entity), excerpt(typed))
                                   + m_report.suggest(typed, m_names, entity.name.text));
            } else if (entity.parent != noParent && entity.parent != named) {
                m_report.error(entity.parentPosition,
                               Tr::tr("\"%1\" has the parent \"%2\", but stands inside \"%3\". Keep one of the two.")
                                   .arg(nameOf(entity), excerpt(typed), nameOf(m_entities[entity.parent])));
            } else {
                entity.parent = named;
            }
        }
    }

    void checkRoots()
    {
        if (m_roots.empty()) {
            return m_report.error(m_elements.front().name.position,
                                  Tr::tr("This group has no root. One entity must have no parent."));
        }
        const Entity &root = m_entities[m_roots.front()];
        for (const int other : std::span(m_roots).subspan(1)) {
            m_report.error(m_entities[other].parentPosition,
                           Tr::tr("\"%1\" has no parent, but the group's root is already \"%2\", on line %3. A group "
                                  "has one root: give this one a parent.")
                               .arg(nameOf(m_entities[other]), nameOf(root), QString::number(root.position.line)));
        }
        const XmlElement &source = *m_sources[m_roots.front()];
        const Rotation &turn = root.placement.orientation;
        if (root.placement.location != Vec3(0))
            warnOfPlacedRoot(root, {u"position"_s, textOf(source, u"position").position}, m_report);
        if (Vec3(turn.x, turn.y, turn.z) != Vec3(0))
            warnOfPlacedRoot(root, {u"orientation"_s, textOf(source, u"orientation").position}, m_report);
    }

    static QString nameOf(const Entity &entity) { return excerpt(entity.name.text); }

    const std::vector<XmlElement> &m_elements;
    SourceReport &m_report;
    Entities m_entities;
    std::vector<const XmlElement *> m_sources; ///< For each entity.
    std::vector<int> m_entityOf;               ///< For each element.
    std::vector<int> m_roots;
    QStringList m_names;
    QHash<QString, int> m_indexByName;
    QHash<std::pair<int, QString>, int> m_propertyLines;
};

} // namespace

Entities importGroup(QByteArrayView bytes, SourceReport &report)
{
    const auto elements = readXmlElements(bytes);
    if (elements)
        return GroupImporter(*elements, report).import();
    report.add(elements.error());
    return {};
}

} // namespace kiln::worlds
