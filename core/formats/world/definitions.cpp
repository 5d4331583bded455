#include "core/formats/world/definitions.h"

#include "core/base/text.h"
#include "core/formats/world/values.h"

#include <QJsonArray>
#include <QSet>

#include <cmath>

namespace kiln::worlds {
namespace {

using Kind = PropertyDefinition::Kind;

template <typename T>
Result<QJsonValue> asJson(const Result<T> &value)
{
    KILN_TRY(value);
    return QJsonValue(*value);
}

Result<void> checkNumber(const PropertyDefinition &definition, double number)
{
    constexpr double largestExactInteger = 9007199254740991;
    const auto shown = [](double value) { return QString::number(value, 'g', 15); };
    const bool mustBeWhole = definition.kind == Kind::Integer || definition.kind == Kind::Flags;
    if (mustBeWhole && number != std::trunc(number))
        return makeError(Tr::tr("%1 is not a whole number.").arg(shown(number)));
    if (mustBeWhole && std::abs(number) > largestExactInteger)
        return makeError(Tr::tr("%1 has too many digits to be kept exactly.").arg(shown(number)));
    if (definition.minimum && number < *definition.minimum)
        return makeError(Tr::tr("%1 is below the minimum, %2.").arg(shown(number), shown(*definition.minimum)));
    if (definition.maximum && number > *definition.maximum)
        return makeError(Tr::tr("%1 is above the maximum, %2.").arg(shown(number), shown(*definition.maximum)));
    return {};
}

Diagnostic notAChoice(const QString &text, const QList<QJsonValue> &choices)
{
    QStringList names;
    for (const QJsonValue &choice : choices)
        names.append(choice.toVariant().toString());
    const bool areWords = choices.first().isString();
    return makeError(Tr::tr("\"%1\" is not among the choices: %2.").arg(excerpt(text), excerpt(names.join(u", ")))
                     + (areWords ? didYouMean(text, names) : QString()));
}

} // namespace

Result<QJsonValue> PropertyDefinition::readLoosely(const QString &text) const
{
    switch (kind) {
    case Kind::Integer:
    case Kind::Number:
    case Kind::Flags:
        return asJson(parseNumber(text));
    case Kind::Boolean:
        return asJson(parseBoolean(text));
    case Kind::Vector: {
        const auto numbers = parseNumbers(text, fewestNumbers, mostNumbers);
        KILN_TRY(numbers);
        QJsonArray array;
        for (const double number : *numbers)
            array.append(number);
        return QJsonValue(array);
    }
    case Kind::Resource:
        return QJsonValue(text.trimmed());
    case Kind::Text:
        break;
    }
    return QJsonValue(text);
}

Result<QJsonValue> PropertyDefinition::read(const QString &text) const
{
    const auto value = readLoosely(text);
    KILN_TRY(value);
    if (value->isDouble())
        KILN_TRY(checkNumber(*this, value->toDouble()));
    for (const QJsonValue component : value->toArray())
        KILN_TRY(checkNumber(*this, component.toDouble()));
    if (!choices.isEmpty() && !choices.contains(*value))
        return notAChoice(text, choices);
    return value;
}

Result<Definitions> Definitions::link(const QList<EntityType> &types)
{
    Definitions definitions;
    for (const EntityType &type : types)
        definitions.m_types.insert(type.name, type);
    KILN_TRY(definitions.resolveBases());

    QHash<QString, int> depths;
    for (const EntityType &type : std::as_const(definitions.m_types)) {
        QStringList trail;
        KILN_TRY(definitions.measureDepth(type, trail, depths));
        if (!type.isAbstract)
            definitions.m_typeNames.append(type.name);
    }
    return definitions;
}

/// FGD files in the wild spell a base in any letter case.
Result<void> Definitions::resolveBases()
{
    QHash<QString, QString> spellings;
    for (const EntityType &type : std::as_const(m_types))
        spellings.insert(type.name.toCaseFolded(), type.name);

    for (EntityType &type : m_types) {
        for (Located &base : type.bases) {
            if (m_types.contains(base.text))
                continue;
            const auto spelling = spellings.constFind(base.text.toCaseFolded());
            if (spelling == spellings.cend()) {
                return makeError(
                    kiln::Tr::tr("\"%1\" inherits from \"%2\", which is not defined.").arg(type.name, base.text)
                        + didYouMean(base.text, m_types.keys()),
                    type.file, base.position);
            }
            base.text = *spelling;
        }
    }
    return {};
}

Result<int> Definitions::measureDepth(const EntityType &type, QStringList &trail, QHash<QString, int> &depths) const
{
    if (const auto known = depths.constFind(type.name); known != depths.cend())
        return *known;
    trail.append(type.name);
    int depth = 0;
    for (const Located &base : type.bases) {
        const auto fail = [&](const QString &message) { return makeError(message, type.file, base.position); };
        if (const qsizetype start = trail.indexOf(base.text); start >= 0) {
            const QString cycle = (trail.mid(start) << base.text).join(u" → ");
            return fail(kiln::Tr::tr("These types inherit in a cycle: %1. Remove one of the bases.").arg(cycle));
        }
        const auto below = trail.size() > maxInheritanceDepth ? Result<int>(maxInheritanceDepth)
                                                              : measureDepth(*m_types.find(base.text), trail, depths);
        KILN_TRY(below);
        depth = std::max(depth, *below + 1);
        if (depth > maxInheritanceDepth)
            return fail(kiln::Tr::tr("Inheritance goes more than %1 levels deep here.").arg(maxInheritanceDepth));
    }
    trail.removeLast();
    depths.insert(type.name, depth);
    return depth;
}

std::optional<PropertyDefinitions> Definitions::propertiesOf(const QString &type) const
{
    const auto found = m_types.find(type);
    if (found == m_types.end() || found->isAbstract)
        return std::nullopt;
    QSet<QString> seen;
    PropertyDefinitions properties;
    gather(type, seen, properties);
    return properties;
}

void Definitions::gather(const QString &name, QSet<QString> &seen, PropertyDefinitions &properties) const
{
    if (seen.contains(name))
        return;
    seen.insert(name);
    const EntityType &type = *m_types.find(name);
    for (auto base = type.bases.rbegin(); base != type.bases.rend(); ++base)
        gather(base->text, seen, properties);

    for (const auto &[key, own] : type.properties.asKeyValueRange()) {
        const PropertyDefinition inherited = std::exchange(properties[key], own);
        if (own.kind == Kind::Flags && inherited.kind == Kind::Flags) {
            const qint64 keptBits = inherited.defaultValue.toInteger() & ~own.declaredBits;
            properties[key].defaultValue = keptBits | own.defaultValue.toInteger();
        }
    }
}

} // namespace kiln::worlds
