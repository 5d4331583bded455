#include "core/formats/world/schema_parser.h"

#include "core/base/json_reader.h"
#include "core/base/text.h"
#include "core/formats/world/values.h"

namespace kiln::worlds {
namespace {

using Kind = PropertyDefinition::Kind;

constexpr int schemaVersion = 1;

Diagnostic notOneOf(const QString &typed, const QStringList &valid, Position position)
{
    return makeError(Tr::tr("\"%1\" is not one of: %2.").arg(excerpt(typed), valid.join(u", "))
                         + didYouMean(typed, valid),
                     {}, position);
}

Diagnostic mustBe(const JsonNode &node, const QString &what)
{
    const QString message = node.key.isEmpty() ? Tr::tr("This must be %1.").arg(what)
                                               : Tr::tr("\"%1\" must be %2.").arg(excerpt(node.key), what);
    return makeError(message, {}, node.position);
}

Result<void> checkObject(const JsonNode &node, const QStringList &keys = {})
{
    if (!node.isObject())
        return mustBe(node, Tr::tr("an object, in braces"));
    for (const JsonNode &member : node.children) {
        if (!keys.isEmpty() && !keys.contains(member.key))
            return notOneOf(member.key, keys, member.keyPosition);
    }
    return {};
}

Result<void> readSwitch(const JsonNode *node, bool &value)
{
    if (node && node->type != QJsonValue::Bool)
        return mustBe(*node, Tr::tr("true or false"));
    value = node && node->scalar.toBool();
    return {};
}

Result<void> readLimit(const JsonNode *node, Kind kind, std::optional<double> &limit)
{
    if (!node)
        return {};
    if (node->type != QJsonValue::Double)
        return mustBe(*node, Tr::tr("a number"));
    if (kind != Kind::Integer && kind != Kind::Number && kind != Kind::Vector)
        return makeError(Tr::tr("Only numbers and vectors have a range."), {}, node->keyPosition);
    limit = node->scalar.toDouble();
    return {};
}

/// A default or a choice is held to the same rules as a value that an entity gives.
Result<QJsonValue> readValue(const JsonNode &node, const PropertyDefinition &definition)
{
    if (node.isObject() || node.type == QJsonValue::Null || (node.isArray() && definition.kind != Kind::Vector))
        return mustBe(node, Tr::tr("a value of the property's type"));
    const QString json = toJsonText(node.toValue());
    const QString text = node.isString() ? node.scalar.toString() : node.isArray() ? json.sliced(1).chopped(1) : json;
    const auto value = definition.read(text);
    if (!value)
        return makeError(value.error().message, {}, node.position);
    return value;
}

Result<PropertyDefinition> readKind(const JsonNode &node)
{
    static const PropertyDefinitions kinds{
        {u"string"_s, {.kind = Kind::Text}},
        {u"integer"_s, {.kind = Kind::Integer}},
        {u"number"_s, {.kind = Kind::Number}},
        {u"boolean"_s, {.kind = Kind::Boolean}},
        {u"vector2"_s, {.kind = Kind::Vector, .fewestNumbers = 2, .mostNumbers = 2}},
        {u"vector3"_s, {.kind = Kind::Vector}},
        {u"vector4"_s, {.kind = Kind::Vector, .fewestNumbers = 4, .mostNumbers = 4}},
        {u"resource"_s, {.kind = Kind::Resource}},
    };
    const QString name = node.isString() ? node.scalar.toString() : toJsonText(node.toValue());
    if (!kinds.contains(name))
        return notOneOf(name, kinds.keys(), node.position);
    return kinds[name];
}

Result<void> readChoices(const JsonNode &node, PropertyDefinition &definition)
{
    if (!node.isArray() || node.children.empty())
        return mustBe(node, Tr::tr("a list of values"));
    QList<QJsonValue> choices;
    for (const JsonNode &item : node.children) {
        const auto choice = readValue(item, definition);
        KILN_TRY(choice);
        choices.append(*choice);
    }
    definition.choices = choices;
    return {};
}

Result<PropertyDefinition> readProperty(const JsonNode &node)
{
    if (node.isString())
        return readKind(node);
    KILN_TRY(checkObject(
        node, {"type", "required", "default", "minimum", "maximum", "choices", "resourceType", "description"}));
    const JsonNode *kind = node.find(u"type");
    if (!kind)
        return makeError(Tr::tr("\"%1\" needs a \"type\", such as \"number\".").arg(node.key), {}, node.keyPosition);
    auto definition = readKind(*kind);
    KILN_TRY(definition);

    KILN_TRY(readSwitch(node.find(u"required"), definition->required));
    KILN_TRY(readLimit(node.find(u"minimum"), definition->kind, definition->minimum));
    KILN_TRY(readLimit(node.find(u"maximum"), definition->kind, definition->maximum));
    if (definition->minimum && definition->maximum && *definition->minimum > *definition->maximum)
        return mustBe(*node.find(u"maximum"), Tr::tr("at least the minimum"));
    if (const JsonNode *choices = node.find(u"choices"))
        KILN_TRY(readChoices(*choices, *definition));
    if (const JsonNode *resourceType = node.find(u"resourceType")) {
        if (!resourceType->isString() || definition->kind != Kind::Resource)
            return mustBe(*resourceType, Tr::tr("a name such as \"model\", on a property of the type \"resource\""));
        definition->resourceType = resourceType->scalar.toString();
    }
    if (const JsonNode *given = node.find(u"default")) {
        const auto value = readValue(*given, *definition);
        KILN_TRY(value);
        definition->defaultValue = *value;
    }
    return definition;
}

Result<void> readBases(const JsonNode &node, EntityType &type)
{
    for (const JsonNode &base : node.isArray() ? std::span(node.children) : std::span(&node, 1)) {
        if (!base.isString())
            return mustBe(base, Tr::tr("the name of a type"));
        type.bases.append({base.scalar.toString(), base.position});
    }
    return {};
}

Result<EntityType> readType(const JsonNode &node)
{
    KILN_TRY(checkObject(node, {"inherits", "abstract", "properties", "description"}));
    EntityType type{.name = node.key};
    KILN_TRY(readSwitch(node.find(u"abstract"), type.isAbstract));
    if (const JsonNode *bases = node.find(u"inherits"))
        KILN_TRY(readBases(*bases, type));
    if (const JsonNode *properties = node.find(u"properties")) {
        KILN_TRY(checkObject(*properties));
        for (const JsonNode &member : properties->children) {
            const auto definition = readProperty(member);
            KILN_TRY(definition);
            type.properties.insert(member.key, *definition);
        }
    }
    return type;
}

Result<void> checkHeader(const JsonNode &root)
{
    KILN_TRY(checkObject(root, {"format", "version", "types", "description"}));
    if (const JsonNode *format = root.find(u"format"); format && format->scalar != "kiln-definitions"_L1)
        return mustBe(*format, u"\"kiln-definitions\""_s);
    if (const JsonNode *version = root.find(u"version");
        version && version->scalar.toVariant().toDouble() != schemaVersion) {
        return makeError(Tr::tr("This Kiln reads version %1 of definitions. Use a newer Kiln.").arg(schemaVersion), {},
                         version->position);
    }
    if (!root.find(u"types"))
        return makeError(Tr::tr("Definitions need \"types\": an object with a member for each."), {}, root.position);
    return checkObject(*root.find(u"types"));
}

} // namespace

Result<QList<EntityType>> parseSchema(QByteArrayView bytes)
{
    const auto root = parseJson(bytes);
    KILN_TRY(root);
    KILN_TRY(checkHeader(*root));
    QList<EntityType> types;
    for (const JsonNode &member : root->find(u"types")->children) {
        const auto type = readType(member);
        KILN_TRY(type);
        types.append(*type);
    }
    return types;
}

} // namespace kiln::worlds
