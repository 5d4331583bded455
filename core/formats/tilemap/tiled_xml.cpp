#include "core/formats/tilemap/tiled_xml.h"

#include "core/formats/world/xml_elements.h"

#include <QJsonArray>

#include <cmath>

namespace kiln::tilemap {
namespace {

using worlds::XmlAttribute;
using worlds::XmlElement;

QSet<QString> setOf(const char *words)
{
    const QStringList list = QString(words).split(u' ');
    return {list.begin(), list.end()};
}

/// The key of the list that such an element joins; empty for one that stands alone.
QString listOf(const QString &element, const QString &parent)
{
    static const QHash<QString, QString> lists{
        {"layer", "layers"}, {"imagelayer", "layers"}, {"group", "layers"},     {"objectgroup", "layers"},
        {"tile", "tiles"},   {"object", "objects"},    {"tileset", "tilesets"}, {"wangcolor", "colors"},
        {"chunk", "chunks"}, {"wangtile", "wangtiles"}};
    return parent == u"template" || parent == u"tile" ? QString() : lists.value(element);
}

class Converter
{
public:
    explicit Converter(const std::vector<XmlElement> &elements) : m_elements(elements), m_children(elements.size()) {}

    Result<MapFile> run()
    {
        std::vector<int> depths(m_elements.size());
        for (size_t index = 1; index < m_elements.size(); ++index) {
            const XmlElement &element = m_elements[index];
            m_children[element.parent].push_back(&element);
            if ((depths[index] = depths[element.parent] + 1) > maxDepth)
                return makeError(Tr::tr("It is nested more than %1 deep.").arg(maxDepth), {}, element.name.position);
        }
        QJsonObject json = convert(m_elements.front());
        json["type"] = m_elements.front().name.text;
        if (m_error)
            return *m_error;
        return MapFile{json, std::move(m_links), true};
    }

private:
    [[nodiscard]] const std::vector<const XmlElement *> &childrenOf(const XmlElement &element) const
    {
        return m_children[&element - m_elements.data()];
    }

    double numberIn(QStringView text, const XmlAttribute &attribute)
    {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if ((!isNumber || !std::isfinite(number)) && !m_error) {
            m_error = makeError(Tr::tr("\"%1\" must be a number, not \"%2\".").arg(attribute.name.text, text.left(40)),
                                {}, attribute.name.position);
        }
        return number;
    }

    QJsonArray numbersIn(const XmlAttribute &attribute)
    {
        QJsonArray numbers;
        for (const QStringView piece : QStringView(attribute.value).split(u','))
            numbers.append(piece.isEmpty() ? -1 : numberIn(piece, attribute));
        return numbers;
    }

    QJsonArray pointsIn(const XmlAttribute *attribute)
    {
        QJsonArray points;
        for (const QString &pair :
             attribute ? attribute->value.simplified().split(u' ', Qt::SkipEmptyParts) : QStringList())
            points.append(QJsonObject{{"x", numberIn(pair.section(u',', 0, 0), *attribute)},
                                      {"y", numberIn(pair.section(u',', 1), *attribute)}});
        return points;
    }

    QJsonValue valueOf(const XmlAttribute &attribute)
    {
        static const QSet<QString> numbers = setOf(
            "id gid firstgid tileid tile x y width height tilewidth tileheight hexsidelength spacing margin tilecount "
            "columns opacity offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy rotation probability "
            "duration pixelsize nextlayerid nextobjectid compressionlevel skewx skewy");
        static const QSet<QString> booleans =
            setOf("infinite visible locked repeatx repeaty wrap bold italic underline "
                  "strikeout kerning hflip vflip dflip rotate preferuntransformed");
        const QString &name = attribute.name.text;
        if (numbers.contains(name))
            return numberIn(attribute.value, attribute);
        if (booleans.contains(name))
            return attribute.value == u"1" || attribute.value == u"true";
        if (name == u"terrain" || (name == u"wangid" && attribute.value.contains(u',')))
            return numbersIn(attribute);
        if (name == u"source" || name == u"template")
            addLink(attribute, Link::Kind::Part);
        return attribute.value;
    }

    void addLink(const XmlAttribute &attribute, Link::Kind kind)
    {
        if (!attribute.value.isEmpty())
            m_links.append({attribute.value, {attribute.quote.line, attribute.quote.column + 1}, kind});
    }

    QJsonObject convert(const XmlElement &element)
    {
        static const QHash<QString, QString> layerTypes{
            {"layer", "tilelayer"}, {"imagelayer", "imagelayer"}, {"group", "group"}, {"objectgroup", "objectgroup"}};
        QJsonObject json;
        for (const XmlAttribute &attribute : element.attributes)
            json.insert(attribute.name.text, valueOf(attribute));
        if (const QString type = layerTypes.value(element.name.text); !type.isEmpty())
            json["type"] = type;
        if (element.name.text == u"text")
            json["text"] = element.text;
        if (element.name.text == u"chunk")
            addTiles(json, element);
        else
            addChildren(json, element);
        return json;
    }

    void addChildren(QJsonObject &json, const XmlElement &element)
    {
        std::map<QString, QJsonArray> lists;
        for (const XmlElement *child : childrenOf(element)) {
            const QString &name = child->name.text;
            if (const QString list = listOf(name, element.name.text); !list.isEmpty())
                lists[list].append(convert(*child));
            else if (name == u"image")
                addImage(json, *child);
            else if (name == u"data")
                addData(json, *child);
            else if (name == u"properties")
                json[name] = propertiesIn(*child);
            else if (name == u"animation" || name == u"wangsets" || name == u"terraintypes")
                json[name == u"terraintypes" ? u"terrains"_s : name] = eachChild(*child);
            else if (name == u"polygon" || name == u"polyline")
                json[name] = pointsIn(child->find(u"points"));
            else if (name == u"ellipse" || name == u"point" || name == u"capsule")
                json[name] = true;
            else
                json[name] = convert(*child);
        }
        for (const auto &[key, list] : lists)
            json[key] = list;
    }

    QJsonArray eachChild(const XmlElement &element)
    {
        QJsonArray items;
        for (const XmlElement *child : childrenOf(element))
            items.append(convert(*child));
        return items;
    }

    void addImage(QJsonObject &json, const XmlElement &image)
    {
        for (const XmlAttribute &attribute : image.attributes) {
            const QString &name = attribute.name.text;
            if (name == u"source") {
                json["image"] = attribute.value;
                addLink(attribute, Link::Kind::Image);
            } else if (name == u"width" || name == u"height") {
                json["image" + name] = valueOf(attribute);
            } else if (name == u"trans") {
                json["transparentcolor"] = QString(u'#' + QString(attribute.value).remove(u'#'));
            }
        }
        for (const XmlElement *embedded : childrenOf(image))
            json["image"] = QString("data:image/png;base64," + embedded->text.trimmed());
    }

    void addData(QJsonObject &layer, const XmlElement &data)
    {
        for (const XmlAttribute &attribute : data.attributes)
            layer.insert(attribute.name.text, attribute.value);
        const auto &children = childrenOf(data);
        if (!children.empty() && children.front()->name.text == u"chunk")
            layer["chunks"] = eachChild(data);
        else
            addTiles(layer, data);
    }

    void addTiles(QJsonObject &json, const XmlElement &element)
    {
        QJsonArray tiles;
        for (const XmlElement *tile : childrenOf(element)) {
            const XmlAttribute *gid = tile->find(u"gid");
            tiles.append(gid ? valueOf(*gid) : 0);
        }
        json["data"] = tiles.isEmpty() ? QJsonValue(element.text) : tiles;
        json[lineKey] = element.name.position.line;
    }

    QJsonArray propertiesIn(const XmlElement &list)
    {
        QJsonArray properties;
        for (const XmlElement *element : childrenOf(list)) {
            QJsonObject property{{"type", "string"}};
            for (const XmlAttribute &attribute : element->attributes)
                property.insert(attribute.name.text, attribute.value);
            property["value"] = propertyValue(*element, property.value("type").toString());
            properties.append(property);
        }
        return properties;
    }

    QJsonValue propertyValue(const XmlElement &property, const QString &type)
    {
        if (type == u"list")
            return propertiesIn(property);
        if (type == u"class") {
            QJsonObject members;
            for (const XmlElement *list : childrenOf(property)) {
                for (const QJsonValue member : propertiesIn(*list))
                    members.insert(member["name"].toString(), member["value"]);
            }
            return members;
        }
        const XmlAttribute *value = property.find(u"value");
        const QString text = value ? value->value : property.text;
        if (type == u"file" && value)
            addLink(*value, Link::Kind::Other);
        if (type == u"bool")
            return text == u"true" || text == u"1";
        if (type == u"int" || type == u"float" || type == u"object")
            return value && !text.isEmpty() ? numberIn(text, *value) : 0;
        return text;
    }

    const std::vector<XmlElement> &m_elements;
    std::vector<std::vector<const XmlElement *>> m_children;
    QList<Link> m_links;
    std::optional<Diagnostic> m_error;
};

} // namespace

Result<MapFile> readTiledXml(QByteArrayView bytes)
{
    const auto elements = worlds::readXmlElements(bytes, worlds::XmlSpace::Kept);
    KILN_TRY(elements);
    return Converter(*elements).run();
}

} // namespace kiln::tilemap
