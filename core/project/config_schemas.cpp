#include "core/project/config_schemas.h"

#include "core/base/installation.h"
#include "core/base/tr.h"
#include "core/project/config_fields.h"
#include "core/project/profiles.h"
#include "core/project/settings_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kiln {
namespace {

using Schema = QJsonObject;
using Kind = SettingSpec::Kind;

/// The kinds of file, and the names that files of each kind have.
const std::pair<QString, QString> fileKinds[] = {{"pipeline", "/pipeline.json"},
                                                 {"platform", "/platform.json"},
                                                 {"publish", "/publish.json"},
                                                 {"serve", "/serve.json"},
                                                 {"settings", "*.kiln"}};

QString schemaFileName(const QString &kind)
{
    return kind + ".schema.json";
}

Schema merged(Schema schema, const Schema &more)
{
    mergeInto(schema, more);
    return schema;
}

Schema requiring(const QString &key)
{
    return {{"required", QJsonArray{key}}};
}

Schema definitionOf(const ProcessorInfo &info)
{
    return {{"$ref", "#/definitions/" + info.name}};
}

Schema textOf(const SettingSpec &spec)
{
    return spec.choices.isEmpty() ? Schema{{"type", "string"}}
                                  : Schema{{"enum", QJsonArray::fromStringList(spec.choices)}};
}

Schema numberOf(const SettingSpec &spec)
{
    Schema schema{{"type", spec.kind == Kind::Integer ? "integer" : "number"}};
    if (spec.minimum != SettingSpec().minimum)
        schema["minimum"] = spec.minimum;
    if (spec.maximum != SettingSpec().maximum)
        schema["maximum"] = spec.maximum;
    return schema;
}

QJsonArray formsOf(const SettingSpec &spec)
{
    switch (spec.kind) {
    case Kind::Boolean:
        return {Schema{{"type", "boolean"}}};
    case Kind::Integer:
    case Kind::Number:
        return {numberOf(spec)};
    case Kind::TextList:
        return {Schema{{"type", "array"}, {"items", textOf(spec)}}, textOf(spec)};
    case Kind::TextMap:
        return {Schema{{"type", "object"},
                       {"additionalProperties", Schema{{"type", QJsonArray{"string", "number", "boolean"}}}}}};
    case Kind::Choice:
    case Kind::Text:
        break;
    }
    return {textOf(spec)};
}

enum class Null { Refused, TurnsOff };

/// An object with these keys and no others. `shapes` are for the keys whose kind says too little.
Schema objectOf(const ProcessorInfo &info, Null null, const QJsonObject &shapes = {})
{
    QJsonObject properties;
    for (const SettingSpec &spec : info.settings) {
        QJsonArray forms = formsOf(spec);
        if (null == Null::TurnsOff && spec.defaultValue.isNull())
            forms.append(Schema{{"type", "null"}});
        Schema schema = shapes[spec.name].toObject(forms.size() == 1 ? forms[0].toObject() : Schema{{"anyOf", forms}});
        schema["description"] = spec.help;
        if (!spec.defaultValue.isNull())
            schema["default"] = spec.defaultValue;
        properties[spec.name] = schema;
    }
    Schema schema{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (!info.summary.isEmpty())
        schema["description"] = info.summary;
    return schema;
}

QJsonObject definitionsOf(const ProcessorInfos &processors)
{
    QJsonObject definitions;
    for (const ProcessorInfo &info : processors)
        definitions[info.name] = objectOf(info, Null::TurnsOff);
    return definitions;
}

Schema builtinEntry(const ProcessorInfos &processors)
{
    QJsonArray names, everySettings, rules;
    for (const ProcessorInfo &info : processors) {
        names.append(info.name);
        everySettings.append(definitionOf(info));
        const Schema namesIt{{"properties", QJsonObject{{"processor", Schema{{"const", info.name}}}}}};
        rules.append(Schema{{"if", merged(namesIt, requiring("processor"))},
                            {"then", Schema{{"properties", QJsonObject{{"settings", definitionOf(info)}}}}}});
    }
    // A platform's entry may leave its processor to the plain one, which a schema cannot look at.
    rules.append(Schema{{"if", Schema{{"not", requiring("processor")}}},
                        {"then", Schema{{"properties", QJsonObject{{"settings", Schema{{"anyOf", everySettings}}}}}}}});
    const QJsonObject shapes{{"processor", Schema{{"enum", names}}}, {"settings", Schema{{"type", "object"}}}};
    return merged(objectOf(entryFields(PipelineEntry::Kind::Builtin), Null::Refused, shapes), {{"allOf", rules}});
}

Schema pipelineSchema(const ProcessorInfos &processors)
{
    const Schema arguments{{"type", "array"}, {"items", Schema{{"type", "string"}}}, {"minItems", 1}};
    const Schema command = objectOf(entryFields(PipelineEntry::Kind::Command), Null::Refused, {{"command", arguments}});
    const Schema script = objectOf(entryFields(PipelineEntry::Kind::ContentJs), Null::Refused);
    // Named here too, so that an empty entry offers all three kinds.
    const QJsonObject openers{{"command", command["properties"]["command"]}, {"path", script["properties"]["path"]}};
    QJsonObject definitions = definitionsOf(processors);
    definitions["entry"] =
        Schema{{"type", "object"},
               {"properties", openers},
               {"if", requiring("command")},
               {"then", command},
               {"else", Schema{{"if", requiring("path")}, {"then", script}, {"else", builtinEntry(processors)}}}};

    const Schema entry{{"$ref", "#/definitions/entry"}};
    const Schema saysWhatBuildsIt{
        {"anyOf", QJsonArray{requiring("processor"), requiring("command"), requiring("path")}}};
    const QString extension = uR"(^(\*?\.)?[^./\\*$]+)"_s;
    return {{"type", "object"},
            {"patternProperties", QJsonObject{{extension + "$", Schema{{"allOf", QJsonArray{entry, saysWhatBuildsIt}}}},
                                              {extension + "\\.[^.]+$", entry}}},
            {"additionalProperties", false},
            {"definitions", definitions}};
}

Schema settingsSchema(const ProcessorInfos &processors)
{
    const ProcessorInfos sections = processors + ProcessorInfos{SettingsFile::resourceSection()};
    QJsonObject plain, forPlatform;
    for (const ProcessorInfo &info : sections) {
        plain[info.name] = definitionOf(info);
        forPlatform['^' + info.name + "\\.[^.]+$"] = definitionOf(info);
    }
    return {{"type", "object"},
            {"properties", plain},
            {"patternProperties", forPlatform},
            {"additionalProperties", false},
            {"definitions", definitionsOf(sections)}};
}

Schema platformSchema()
{
    const Schema name{{"type", "string"},
                      {"pattern", R"(^[^./\\:*?"<>|]{1,100}$)"},
                      {"description", Tr::tr("A platform's name, as file names use it.")}};
    // Not an enum, since a project may have profiles of its own.
    const Schema profile{{"type", "string"}, {"examples", QJsonArray::fromStringList(builtinProfiles())}};
    const Schema profiles{{"anyOf", QJsonArray{profile, Schema{{"type", "array"}, {"items", profile}}}}};
    const Schema object = objectOf(platformFields(), Null::Refused, {{"name", name}, {"profile", profiles}});
    return {{"type", "array"},
            {"maxItems", Platforms::maxCount},
            {"items", Schema{{"anyOf", QJsonArray{name, merged(object, requiring("name"))}}}}};
}

Schema publishSchema()
{
    const Schema folderName{{"type", "string"}, {"pattern", R"(^[^./\\:*?"<>|][^/\\:*?"<>|]{0,99}$)"}};
    const Schema size{{"type", QJsonArray{"string", "integer"}},
                      {"minimum", 0},
                      {"pattern", R"(^\d+(\.\d+|,\d{1,2})?\s*([kKmMgGtT]i?)?([bB]|bytes?)?$)"}};
    QJsonObject shapes{{"name", folderName}, {"target", folderName}, {"channel", folderName}};
    shapes["budgets"] = Schema{{"type", "object"}, {"additionalProperties", size}};
    const Schema preset = objectOf(presetFields(), Null::Refused, shapes);
    shapes["presets"] = Schema{{"type", "object"}, {"additionalProperties", preset}};
    const Schema place{{"type", "string"}, {"minLength", 1}};
    shapes["destinations"] = Schema{{"type", "object"}, {"additionalProperties", place}};
    return objectOf(publishFields(), Null::Refused, shapes);
}

Schema serveSchema()
{
    QJsonObject sections;
    for (const ProcessorInfo &section : serveSections())
        sections[section.name] = objectOf(section, Null::Refused);
    return {{"type", "object"}, {"properties", sections}, {"additionalProperties", false}};
}

QByteArray documentOf(Schema schema)
{
    if (schema["type"] == "object")
        schema["properties"] = merged(schema.value("properties").toObject(), {{"$schema", Schema{{"type", "string"}}}});
    return QJsonDocument(merged(schema, {{"$schema", "http://json-schema.org/draft-07/schema#"},
                                         {"$comment", "Written by \"kiln schemas\", version " + kilnVersion()},
                                         {"allowComments", true},
                                         {"allowTrailingCommas", true}}))
        .toJson();
}

} // namespace

std::map<QString, QByteArray> configSchemas(const ProcessorInfos &processors)
{
    return {{schemaFileName("pipeline"), documentOf(pipelineSchema(processors))},
            {schemaFileName("platform"), documentOf(platformSchema())},
            {schemaFileName("publish"), documentOf(publishSchema())},
            {schemaFileName("serve"), documentOf(serveSchema())},
            {schemaFileName("settings"), documentOf(settingsSchema(processors))}};
}

QByteArray editorSettings()
{
    QJsonArray schemas;
    for (const auto &[kind, pattern] : fileKinds) {
        schemas.append(
            QJsonObject{{"fileMatch", QJsonArray{pattern}}, {"url", "./" + schemaFolder + '/' + schemaFileName(kind)}});
    }
    return QJsonDocument(
               QJsonObject{{"files.associations", QJsonObject{{"*.kiln", "jsonc"}}}, {"json.schemas", schemas}})
        .toJson();
}

} // namespace kiln
