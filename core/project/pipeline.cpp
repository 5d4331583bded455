#include "core/project/pipeline.h"

#include "core/base/text.h"
#include "core/project/config_fields.h"
#include "core/project/settings_file.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace kiln {
namespace {

Result<void> checkCommand(const JsonNode &entry, QJsonObject &fields)
{
    const JsonNode &command = *entry.find(u"command");
    if (!command.isArray() || command.children.empty() || command.children[0].scalar.toString().isEmpty()) {
        return makeError(Tr::tr("\"command\" must list the program and then each argument, such as "
                                "[\"tool\", \"{input}\", \"{output}\"]. No shell reads it."),
                         {}, command.position);
    }
    // Other braces belong to the program, so only near misses are refused.
    static const QRegularExpression placeholder(uR"((?<!\$)\{(\w+)\})"_s);
    const QStringList known{"input", "output", "platform", "depfile"};
    for (const JsonNode &argument : command.children) {
        for (const auto &match : placeholder.globalMatch(argument.scalar.toString())) {
            const QString hint = didYouMean(match.captured(1), known);
            if (!known.contains(match.captured(1)) && !hint.isEmpty())
                return makeError(Tr::tr("%1 is not a placeholder.").arg(match.captured()) + hint, {},
                                 argument.position);
        }
    }
    if (const JsonNode *node = entry.find(u"extension"); node && node->isString()) {
        static const QRegularExpression plain(uR"(^\.?([A-Za-z0-9_-][A-Za-z0-9_.-]{0,31})$)"_s);
        const auto match = plain.match(node->scalar.toString());
        if (!match.hasMatch())
            return makeError(Tr::tr("\"extension\" must be up to 32 ASCII letters or digits."), {}, node->position);
        fields["extension"] = match.captured(1);
    }
    return {};
}

Result<void> readBuiltin(PipelineEntry &entry, const JsonNode &node, const PipelineEntry *base,
                         const ProcessorInfos &processors)
{
    const bool baseIsBuiltin = base && base->kind == PipelineEntry::Kind::Builtin;
    const JsonNode *named = node.find(u"processor");
    if (!named && !baseIsBuiltin) {
        return makeError(
            Tr::tr("\"%1\" does not say what builds it. Give it a \"processor\", a \"command\" or a \"path\".")
                .arg(node.key),
            {}, node.keyPosition);
    }
    if (named && named->scalar.toString().trimmed().isEmpty())
        return makeError(Tr::tr("\"%1\" must be text in quotes, and not empty.").arg(named->key), {}, named->position);
    const QString name = named ? named->scalar.toString().trimmed() : base->processor;
    const ProcessorInfo *info = findProcessor(processors, name);
    if (!info) {
        QStringList names;
        for (const ProcessorInfo &known : processors)
            names.append(known.name);
        return makeError(Tr::tr("\"%1\" is not a built-in processor. Kiln has: %2.").arg(name, names.join(u", "))
                             + didYouMean(name, names),
                         {}, named ? named->position : node.position);
    }
    entry.processor = info->name;
    if (baseIsBuiltin && base->processor == entry.processor) {
        entry.plainSettings = base->plainSettings;
        entry.type = base->type;
        entry.timeoutSeconds = base->timeoutSeconds;
    }
    if (const JsonNode *settings = node.find(u"settings"))
        return (entry.platform < 0 ? entry.plainSettings : entry.platformSettings).read(*info, *settings);
    return {};
}

Result<void> readBody(PipelineEntry &entry, const JsonNode &node, const PipelineEntry *base,
                      const ProcessorInfos &processors)
{
    if (!node.isObject()) {
        return makeError(Tr::tr("Expected an entry in braces here, such as {\"processor\": \"copy\"}."), {},
                         node.position);
    }
    entry.kind = node.find(u"command") ? PipelineEntry::Kind::Command
                 : node.find(u"path")  ? PipelineEntry::Kind::ContentJs
                                       : PipelineEntry::Kind::Builtin;
    JsonNode plainFields = node;
    if (!entry.runsScript())
        std::erase_if(plainFields.children, [](const JsonNode &field) { return field.key == u"settings"; });
    auto fields = entryFields(entry.kind).readSettings(plainFields);
    KILN_TRY(fields);

    if (entry.kind == PipelineEntry::Kind::Builtin) {
        KILN_TRY(readBuiltin(entry, node, base, processors));
    } else if (entry.kind == PipelineEntry::Kind::Command) {
        KILN_TRY(checkCommand(node, *fields));
        entry.processor = toStringList(fields->value("command")).first();
    } else {
        entry.processor = fields->value("path").toString();
    }
    if (const QString type = fields->take("type").toString().trimmed(); !type.isEmpty())
        entry.type = type;
    entry.timeoutSeconds = fields->take("timeout").toDouble(entry.timeoutSeconds);
    if (entry.runsScript())
        entry.settings = *fields;
    return {};
}

Result<void> readKey(PipelineEntry &entry, const JsonNode &member, const Platforms &platforms)
{
    // ".png" and "*.png" can only mean the type.
    static const QRegularExpression shape(uR"(^(?:\*?\.)?([^./\\*]+)(?:\.(.+))?$)"_s);
    const auto match = shape.match(member.key.trimmed().normalized(QString::NormalizationForm_C));
    if (!match.hasMatch()) {
        return makeError(Tr::tr("\"%1\" must be an extension, such as \"png\" or \"png.android\".").arg(member.key), {},
                         member.keyPosition);
    }
    entry.key = member.key;
    entry.type = entry.extension = match.captured(1);
    if (match.hasCaptured(2)) {
        const auto platform = platforms.find(match.captured(2));
        if (!platform)
            return makeError(platform.error().message, {}, member.keyPosition);
        entry.platform = *platform;
    }
    return {};
}

} // namespace

Result<void> GivenSettings::read(const ProcessorInfo &section, const JsonNode &node)
{
    const auto given = section.readSettings(node);
    KILN_TRY(given);
    mergeInto(values, *given);
    for (const JsonNode &member : node.children)
        positions.insert(member.key, member.position);
    if (!section.findClash || values.size() < 2)
        return {};
    QJsonObject all = section.defaults();
    mergeInto(all, values);
    // Another layer may yet mend a clash with a default.
    const auto clash = section.findClash(all);
    if (clash && std::ranges::all_of(clash->names, [&](const QString &name) { return values.contains(name); }))
        return makeError(clash->message, {}, positions[clash->names.last()]);
    return {};
}

Result<Pipeline> Pipeline::read(const JsonNode &root, const Platforms &platforms, const ProcessorInfos &processors)
{
    if (!root.isObject()) {
        return makeError(Tr::tr("Expected entries in braces, such as {\"txt\": {\"processor\": \"copy\"}}."), {},
                         root.position);
    }
    Pipeline pipeline;
    // Plain entries first: those for a platform build on them.
    for (const bool forPlatform : {false, true}) {
        for (const JsonNode &member : root.children) {
            if (member.key == u"$schema")
                continue;
            PipelineEntry entry;
            KILN_TRY(readKey(entry, member, platforms));
            if ((entry.platform >= 0) != forPlatform)
                continue;
            const PipelineEntry *base = forPlatform ? pipeline.findKey(entry.extension, -1) : nullptr;
            KILN_TRY(readBody(entry, member, base, processors));
            pipeline.m_entries.push_back(std::move(entry));
        }
    }
    return pipeline;
}

QByteArray Pipeline::defaultText(const ProcessorInfos &processors)
{
    QStringList lines;
    for (const ProcessorInfo &info : processors) {
        const QString type = info.keepsFiles ? QString() : u", \"type\": \"%1\""_s.arg(info.name);
        for (const QString &extension : info.extensions)
            lines.append(u"  %1 { \"processor\": \"%2\"%3 }"_s.arg(('"' + extension + "\":").leftJustified(11),
                                                                   info.name, type));
    }
    return "{\n" + lines.join(u",\n").toUtf8() + "\n}\n";
}

const PipelineEntry *Pipeline::findKey(const QString &extension, int platform) const
{
    // content.js told "png" from "PNG", so a project may list both.
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const PipelineEntry &entry : m_entries) {
            if (entry.platform == platform && entry.extension.compare(extension, sensitivity) == 0)
                return &entry;
        }
    }
    return nullptr;
}

const PipelineEntry *Pipeline::find(const QString &extension, int platform, bool isVariant) const
{
    // A content.js processor goes by the file's platform; the other kinds by the one being built.
    const PipelineEntry *own = findKey(extension, platform);
    if (own && (isVariant || own->kind != PipelineEntry::Kind::ContentJs))
        return own;
    const PipelineEntry *generic = isVariant ? nullptr : findKey(extension, Platforms::generic);
    if (generic && generic->kind == PipelineEntry::Kind::ContentJs)
        return generic;
    return findKey(extension, -1);
}

} // namespace kiln
