#include "core/formats/tilemap/tiled_classes.h"

namespace kiln::tilemap {
namespace {

constexpr qint64 mostMembers = 10'000;
constexpr int deepestClass = 32;

QJsonValue overlaid(const QJsonValue &inherited, const QJsonValue &own)
{
    if (!inherited.isObject() || !own.isObject())
        return own.isUndefined() ? inherited : own;
    QJsonObject members = inherited.toObject();
    for (const QString &name : own.toObject().keys())
        members.insert(name, overlaid(inherited[name], own[name]));
    return members;
}

} // namespace

QJsonArray mergeProperties(const QJsonArray &inherited, const QJsonArray &own)
{
    if (inherited.isEmpty())
        return own;
    std::map<QString, QJsonObject> byName;
    for (const QJsonArray *list : {&inherited, &own}) {
        for (const QJsonValue item : *list) {
            QJsonObject &property = byName[item["name"].toString()];
            const QJsonValue value = overlaid(property.value("value"), item["value"]);
            property = item.toObject();
            property.insert("value", value);
        }
    }
    QJsonArray merged;
    for (const auto &[name, property] : byName)
        merged.append(property);
    return merged;
}

Result<TiledClasses> TiledClasses::read(const QJsonArray &types)
{
    TiledClasses classes;
    for (const QJsonValue type : types) {
        for (const QJsonValue member : type["members"].toArray()) {
            QJsonObject property = member.toObject();
            if (property.contains("propertyType"))
                property.insert("propertytype", property.take("propertyType"));
            classes.m_members[type["name"].toString()].append(property);
        }
    }
    QHash<QString, qint64> weights;
    for (const QJsonValue type : types) {
        if (const QString name = type["name"].toString(); classes.weightOf(name, 0, weights) > mostMembers) {
            return makeError(
                Tr::tr(
                    "The class \"%1\" holds itself, or more than %2 members. Mend it in Tiled's Custom Types Editor.")
                    .arg(name, QString::number(mostMembers)));
        }
    }
    return classes;
}

qint64 TiledClasses::weightOf(const QString &className, int depth, QHash<QString, qint64> &known) const
{
    if (depth > deepestClass)
        return mostMembers + 1;
    if (known.contains(className))
        return known[className];
    qint64 weight = 0;
    for (const QJsonValue member : m_members.value(className)) {
        weight +=
            1 + (member["type"] == u"class"_s ? weightOf(member["propertytype"].toString(), depth + 1, known) : 0);
        if (weight > mostMembers)
            break;
    }
    return known[className] = weight;
}

QJsonValue TiledClasses::completeValue(const QJsonValue &value, const QJsonValue &property) const
{
    if (property["type"] != u"class"_s)
        return value;
    QJsonObject members = value.toObject();
    for (const QJsonValue member : m_members.value(property["propertytype"].toString())) {
        const QString name = member["name"].toString();
        members.insert(name, completeValue(overlaid(member["value"], value[name]), member));
    }
    return members;
}

QJsonArray TiledClasses::complete(const QJsonArray &properties, const QString &className) const
{
    if (m_members.isEmpty())
        return properties;
    QJsonArray completed;
    for (const QJsonValue item : mergeProperties(m_members.value(className), properties)) {
        QJsonObject property = item.toObject();
        property.insert("value", completeValue(item["value"], item));
        completed.append(property);
    }
    return completed;
}

} // namespace kiln::tilemap
