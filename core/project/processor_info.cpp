#include "core/project/processor_info.h"

#include "core/base/text.h"

#include <QJsonArray>

#include <cmath>
#include <span>

namespace kiln {
namespace {

Diagnostic mismatch(const SettingSpec &spec, const JsonNode &node, const QString &expected, const QString &hint = {})
{
    return makeError(Tr::tr("\"%1\" must be %2, not %3.").arg(spec.name, expected, toJsonText(node.toValue())) + hint,
                     {}, node.position);
}

Result<QJsonValue> readBoolean(const SettingSpec &spec, const JsonNode &node)
{
    const QString text = node.scalar.toString().trimmed().toLower();
    if (node.scalar.isBool() || text == u"true" || text == u"false")
        return QJsonValue(node.scalar.toBool(text == u"true"));
    return mismatch(spec, node, Tr::tr("true or false"));
}

Result<QJsonValue> readNumber(const SettingSpec &spec, const JsonNode &node)
{
    bool isNumber = node.scalar.isDouble();
    const double number = isNumber ? node.scalar.toDouble() : node.scalar.toString().toDouble(&isNumber);
    const bool whole = spec.kind == SettingSpec::Kind::Integer;
    if (!isNumber || !std::isfinite(number) || (whole && number != std::floor(number)))
        return mismatch(spec, node, whole ? Tr::tr("a whole number") : Tr::tr("a number"),
                        u' ' + Tr::tr("Write it like %1.").arg(whole ? "1024" : "0.5"));
    if (number < spec.minimum || number > spec.maximum)
        return mismatch(spec, node, Tr::tr("from %1 to %2").arg(toJsonText(spec.minimum), toJsonText(spec.maximum)));
    return QJsonValue(number);
}

Result<QJsonValue> readChoice(const SettingSpec &spec, const JsonNode &node)
{
    const QString typed = node.isString() ? node.scalar.toString().trimmed() : toJsonText(node.toValue());
    for (const QString &choice : spec.choices) {
        if (choice.compare(typed, Qt::CaseInsensitive) == 0)
            return QJsonValue(choice);
    }
    return mismatch(spec, node, Tr::tr("one of %1").arg(spec.choices.join(u", ")), didYouMean(typed, spec.choices));
}

Result<QJsonValue> readTextList(const SettingSpec &spec, const JsonNode &node)
{
    if (!node.isString() && (!node.isArray() || !std::ranges::all_of(node.children, &JsonNode::isString)))
        return mismatch(spec, node, Tr::tr("a list of texts in quotes"));
    QJsonArray texts;
    for (const JsonNode &item : node.isString() ? std::span(&node, 1) : std::span(node.children)) {
        const auto text = spec.choices.isEmpty() ? Result<QJsonValue>(item.scalar) : readChoice(spec, item);
        KILN_TRY(text);
        texts.append(*text);
    }
    return QJsonValue(texts);
}

Result<QJsonValue> readTextMap(const SettingSpec &spec, const JsonNode &node)
{
    const auto isNested = [](const JsonNode &child) { return child.isArray() || child.isObject(); };
    if (!node.isObject() || std::ranges::any_of(node.children, isNested))
        return mismatch(spec, node, Tr::tr("names with texts, such as {\"name\": \"value\"}"));
    QJsonObject map;
    for (const JsonNode &child : node.children)
        map.insert(child.key, child.isString() ? child.scalar.toString() : toJsonText(child.scalar));
    return QJsonValue(map);
}

} // namespace

Result<QJsonValue> SettingSpec::read(const JsonNode &node) const
{
    if (node.type == QJsonValue::Null && defaultValue.isNull())
        return QJsonValue();
    switch (kind) {
    case Kind::Boolean:
        return readBoolean(*this, node);
    case Kind::Integer:
    case Kind::Number:
        return readNumber(*this, node);
    case Kind::Choice:
        return readChoice(*this, node);
    case Kind::TextList:
        return readTextList(*this, node);
    case Kind::TextMap:
        return readTextMap(*this, node);
    case Kind::Text:
        break;
    }
    if (!node.isString())
        return mismatch(*this, node, Tr::tr("text in quotes"));
    return node.scalar;
}

QJsonObject ProcessorInfo::defaults() const
{
    QJsonObject values;
    for (const SettingSpec &spec : settings)
        values.insert(spec.name, spec.defaultValue);
    return values;
}

Result<QJsonObject> ProcessorInfo::readSettings(const JsonNode &node) const
{
    if (!node.isObject())
        return makeError(Tr::tr("Expected settings in braces here, such as {\"name\": \"value\"}."), {}, node.position);
    QJsonObject values;
    for (const JsonNode &member : node.children) {
        if (member.key == u"$schema")
            continue;
        const auto spec = std::ranges::find(settings, member.key, &SettingSpec::name);
        if (spec == settings.end()) {
            const QStringList names = defaults().keys();
            QString hint = didYouMean(member.key, names);
            if (hint.isEmpty() && !names.isEmpty())
                hint = u' ' + Tr::tr("It has: %1.").arg(names.join(u", "));
            return makeError(Tr::tr("%1 has no setting \"%2\".").arg(name, member.key) + hint, {}, member.keyPosition);
        }
        const auto value = spec->read(member);
        KILN_TRY(value);
        values.insert(spec->name, *value);
    }
    return values;
}

const ProcessorInfo *findProcessor(const ProcessorInfos &infos, const QString &name)
{
    const auto found = std::ranges::find(infos, name.toLower(), &ProcessorInfo::name);
    return found == infos.end() ? nullptr : &*found;
}

const ProcessorInfo *processorOfType(const ProcessorInfos &infos, const QString &type)
{
    const auto found = std::ranges::find_if(infos, [&](const ProcessorInfo &info) {
        return info.keepsFiles ? info.extensions.contains(type, Qt::CaseInsensitive) : info.name == type;
    });
    return found == infos.end() ? nullptr : &*found;
}

const ProcessorInfo &processorForExtension(const ProcessorInfos &infos, const QString &extension)
{
    return *std::ranges::min_element(infos, {}, [&](const ProcessorInfo &info) {
        return std::pair(!info.extensions.contains(extension, Qt::CaseInsensitive), !info.keepsFiles);
    });
}

QList<SettingSpec> withLooks(QList<SettingSpec> specs, const QMap<QString, SettingLook> &looks)
{
    for (SettingSpec &spec : specs)
        spec.look = looks.value(spec.name, spec.look);
    return specs;
}

QStringList toStringList(const QJsonValue &value)
{
    QStringList texts;
    for (const auto &item : value.toArray())
        texts.append(item.toString());
    return texts;
}

} // namespace kiln
