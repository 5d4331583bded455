#include "core/formats/world/validation.h"

#include "core/formats/world/values.h"

#include <QSet>

namespace kiln::worlds {
namespace {

using Kind = PropertyDefinition::Kind;

class Validator
{
public:
    Validator(const Rules &rules, SourceReport &report) : m_rules(rules), m_report(report) {}

    void check(Entity &entity)
    {
        if (!entity.renderObject.text.isEmpty()) {
            m_report.refer({.text = entity.renderObject.text,
                            .impliedType = u"model"_s,
                            .position = entity.renderObject.position});
        }
        if (!m_rules.definitions || entity.type.text.isEmpty())
            return;
        const auto &definitions = propertiesOf(entity.type.text);
        if (!definitions)
            return reportUnknownType(entity);

        std::erase_if(entity.properties, [&](const Property &property) { return isBlank(property, *definitions); });
        QSet<QString> given;
        for (Property &property : entity.properties) {
            given.insert(property.name.text);
            if (const auto found = definitions->find(property.name.text); found != definitions->end())
                giveType(entity, property, *found);
            else if (!m_rules.builtInProperties.contains(property.name.text))
                reportUnknownProperty(entity, property, *definitions);
        }
        for (const auto &[name, definition] : definitions->asKeyValueRange()) {
            if (!given.contains(name))
                fillIn(entity, name, definition);
        }
    }

private:
    const std::optional<PropertyDefinitions> &propertiesOf(const QString &type)
    {
        auto known = m_types.find(type);
        if (known == m_types.end())
            known = m_types.insert(type, m_rules.definitions->propertiesOf(type));
        return *known;
    }

    [[nodiscard]] bool isBlank(const Property &property, const PropertyDefinitions &definitions) const
    {
        return m_rules.isLenient && property.value.toString().trimmed().isEmpty()
               && definitions.value(property.name.text).kind != Kind::Text;
    }

    void giveType(const Entity &entity, Property &property, const PropertyDefinition &definition)
    {
        const QString text = property.value.toString();
        const auto value = definition.read(text);
        if (value) {
            property.value = *value;
            return referTo(property, definition);
        }
        const QString message = Tr::tr("The property \"%1\" of \"%2\" is not valid. %3")
                                    .arg(excerpt(property.name.text), excerpt(entity.name.text), value.error().message);
        const auto loose = definition.readLoosely(text);
        if (!m_rules.isLenient || !definition.isAdvice || !loose)
            return m_report.error(property.valuePosition, message);
        property.value = *loose;
        m_report.warning(property.valuePosition, message + u' ' + Tr::tr("It is kept as it is."));
    }

    void fillIn(Entity &entity, const QString &name, const PropertyDefinition &definition)
    {
        if (definition.required) {
            m_report.error(entity.position, Tr::tr("\"%1\" lacks the property \"%2\", which the type \"%3\" requires.")
                                                .arg(excerpt(entity.name.text), name, entity.type.text));
        } else if (!definition.defaultValue.isNull()) {
            entity.properties.push_back({{name, entity.position}, definition.defaultValue, entity.position});
            referTo(entity.properties.back(), definition);
        }
    }

    void referTo(const Property &property, const PropertyDefinition &definition)
    {
        const QString text = property.value.toString();
        if (definition.kind == Kind::Resource && !text.isEmpty())
            m_report.refer({.text = text, .impliedType = definition.resourceType, .position = property.valuePosition});
    }

    void reportUnknownType(const Entity &entity)
    {
        if (m_rules.builtInTypes.contains(entity.type.text))
            return;
        reportUnknown(entity.type.position, Tr::tr("\"%1\" has the type \"%2\", which the definitions do not offer.")
                                                    .arg(excerpt(entity.name.text), excerpt(entity.type.text))
                                                + m_report.suggest(entity.type.text, m_rules.definitions->typeNames()));
    }

    void reportUnknownProperty(const Entity &entity, const Property &property, const PropertyDefinitions &definitions)
    {
        const QStringList valid = definitions.keys();
        QString hint = m_report.suggest(property.name.text, valid);
        if (hint.isEmpty() && !valid.isEmpty())
            hint = u' ' + Tr::tr("It takes: %1.").arg(excerpt(valid.join(u", ")));
        reportUnknown(property.name.position,
                      Tr::tr("\"%1\" has the property \"%2\", which is not valid for the type \"%3\".")
                              .arg(excerpt(entity.name.text), excerpt(property.name.text), entity.type.text)
                          + hint);
    }

    void reportUnknown(Position position, const QString &message)
    {
        m_report.add({m_rules.isLenient ? Severity::Warning : Severity::Error, message, {}, position});
    }

    const Rules &m_rules;
    SourceReport &m_report;
    QHash<QString, std::optional<PropertyDefinitions>> m_types;
};

} // namespace

void validate(Entities &entities, const Rules &rules, SourceReport &report)
{
    Validator validator(rules, report);
    for (Entity &entity : entities)
        validator.check(entity);
}

} // namespace kiln::worlds
