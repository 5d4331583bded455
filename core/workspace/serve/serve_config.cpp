#include "core/workspace/serve/serve_config.h"

#include "core/base/text.h"
#include "core/project/config_editor.h"
#include "core/workspace/serve/access.h"

namespace kiln {
namespace {

/// One setting, for reading and for saving.
struct Field
{
    QString section;
    QString key;
    std::variant<int *, QString *, QStringList *> value;
};

std::vector<Field> fieldsOf(ServeConfig &config)
{
    return {{"staticConfig", "staticPort", &config.staticPort},
            {"staticConfig", "contentPort", &config.contentPort},
            {"staticConfig", "webRoot", &config.webRoot},
            {"controlConfig", "stagingRoot", &config.publishing.staging},
            {"controlConfig", "publishRoot", &config.publishing.publish},
            {"controlConfig", "publishTarget", &config.publishing.channel},
            {"controlConfig", "controlPort", &config.controlPort},
            {"controlConfig", "allowedOrigins", &config.allowedOrigins}};
}

Result<void> read(int &port, const JsonNode &node)
{
    bool isNumber = false;
    port = (node.isString() ? node.scalar.toString() : toJsonText(node.toValue())).toInt(&isNumber);
    if (!isNumber || port < 0 || port > maxPort)
        return makeError(Tr::tr("\"%1\" must be a whole number from 0 to %2.").arg(node.key, QString::number(maxPort)),
                         {}, node.position);
    return {};
}

Result<void> read(QString &text, const JsonNode &node)
{
    text = node.scalar.toString().trimmed().replace(u'\\', u'/');
    if (text.isEmpty())
        return makeError(Tr::tr("\"%1\" must be text in quotes, and not empty.").arg(node.key), {}, node.position);
    if (node.key == u"publishTarget" && !isPlainName(text))
        return makeError(Tr::tr("\"%1\" names a folder, so it can have no slash or colon.").arg(node.key), {},
                         node.position);
    return {};
}

Result<void> read(QStringList &origins, const JsonNode &node)
{
    for (const JsonNode &item : node.isArray() ? node.children : std::vector{node}) {
        const QString text = item.scalar.toString().trimmed();
        origins.append(text == u"*" ? text : originOf(QUrl(text)));
        if (origins.last().isEmpty())
            return makeError(Tr::tr("Expected an origin in quotes, such as \"http://localhost:5173\"."), {},
                             item.position);
    }
    return {};
}

Diagnostic unknownKey(const JsonNode &member, const QStringList &keys)
{
    return makeError(Tr::tr("There is no setting \"%1\" here. There are: %2.").arg(member.key, keys.join(u", "))
                         + didYouMean(member.key, keys),
                     {}, member.keyPosition);
}

Result<void> requireObject(const JsonNode &node)
{
    if (node.isObject())
        return {};
    return makeError(
        Tr::tr("Expected settings in braces, such as %1.").arg(R"({"staticConfig": {"staticPort": 8000}})"), {},
        node.position);
}

Result<void> readSection(ServeConfig &config, const JsonNode &section)
{
    std::vector<Field> fields = fieldsOf(config);
    std::erase_if(fields, [&](const Field &field) { return field.section != section.key; });
    if (fields.empty())
        return unknownKey(section, {"staticConfig", "controlConfig"});
    KILN_TRY(requireObject(section));
    QStringList keys;
    for (const Field &field : fields)
        keys.append(field.key);
    for (const JsonNode &member : section.children) {
        if (!keys.contains(member.key))
            return unknownKey(member, keys);
        KILN_TRY(std::visit([&](auto *value) { return read(*value, member); }, fields[keys.indexOf(member.key)].value));
    }
    return {};
}

Result<void> readSections(ServeConfig &config, const JsonNode &root)
{
    KILN_TRY(requireObject(root));
    for (const JsonNode &section : root.children) {
        if (section.key != u"$schema")
            KILN_TRY(readSection(config, section));
    }
    return {};
}

} // namespace

Result<ServeConfig> ServeConfig::load(const Project &project)
{
    ServeConfig config{.publishing = project.publishing};
    const auto root = readConfigFile(project.root, fileName);
    KILN_TRY(root);
    if (const auto done = *root ? readSections(config, **root) : Result<void>(); !done)
        return done.error().inFile(fileName);
    return config;
}

Result<void> ServeConfig::save(const QString &root) const
{
    ServeConfig copy = *this;
    for (const Field &field : fieldsOf(copy)) {
        const QJsonValue value = std::visit([](auto *held) { return QJsonValue::fromVariant(*held); }, field.value);
        if (const auto saved = editConfigFile(root + '/' + fileName, {field.section, field.key}, value); !saved)
            return relativeTo(root, saved.error());
    }
    return {};
}

} // namespace kiln
