#include "core/project/settings_file.h"

#include "core/base/text.h"

namespace kiln {
namespace {

Result<std::pair<QString, int>> readSectionName(const JsonNode &member, const Project &project,
                                                const ProcessorInfos &sections)
{
    const QString &key = member.key;
    const QString name = key.section(u'.', 0, 0).trimmed();
    const ProcessorInfo *info = findProcessor(sections, name);
    if (!info) {
        QStringList names;
        for (const ProcessorInfo &known : sections) {
            // "textures" is one of a model's settings, but before braces it is a mistyped section.
            const auto setting = std::ranges::find(known.settings, key, &SettingSpec::name);
            if (setting != known.settings.end() && (!member.isObject() || setting->read(member)))
                return makeError(
                    Tr::tr("\"%1\" belongs in a section, such as {\"%2\": {\"%1\": …}}.").arg(key, known.name));
            names.append(known.name);
        }
        return makeError(Tr::tr("There is no section \"%1\". Sections are: %2.").arg(name, names.join(u", "))
                         + didYouMean(name, names));
    }
    if (!key.contains(u'.'))
        return std::pair(info->name, -1);
    const auto platform = project.platforms.find(key.section(u'.', 1).trimmed());
    KILN_TRY(platform);
    return std::pair(info->name, *platform);
}

} // namespace

ProcessorInfo SettingsFile::resourceSection()
{
    return {.name = u"resource"_s,
            .summary = Tr::tr("What every file has, whatever builds it."),
            .settings = {{.name = u"ship"_s,
                          .kind = SettingSpec::Kind::Boolean,
                          .defaultValue = true,
                          .help = Tr::tr("Puts the file into the packages. Other files can read it either way."),
                          .look = {.label = Tr::tr("Ship it")}},
                         {.name = u"ignore"_s,
                          .kind = SettingSpec::Kind::Boolean,
                          .defaultValue = false,
                          .help = Tr::tr("Leaves the file alone: it is not built, shipped, matched by a pattern or "
                                         "warned of."),
                          .look = {.label = Tr::tr("Ignore it")}},
                         {.name = u"basedOn"_s,
                          .help = Tr::tr("For an override: the digest of the generic file that it was made from. "
                                         "The window writes it, and warns when that file changes.")}}};
}

Result<SettingsFile> SettingsFile::load(const Project &project, const QString &path)
{
    const auto root = readConfigFile(project.root, path);
    KILN_TRY(root);
    auto file = *root ? read(project, **root) : SettingsFile();
    if (!file)
        return file.error().inFile(path);
    return file;
}

Result<SettingsFile> SettingsFile::read(const Project &project, const JsonNode &root)
{
    if (!root.isObject()) {
        return makeError(Tr::tr("Expected sections in braces, such as {\"texture\": {\"maxSize\": 512}}."), {},
                         root.position);
    }
    const ProcessorInfos sections = project.processors + ProcessorInfos{resourceSection()};
    SettingsFile file;
    for (const JsonNode &member : root.children) {
        if (member.key == u"$schema")
            continue;
        const auto name = readSectionName(member, project, sections);
        if (!name)
            return makeError(name.error().message, {}, member.keyPosition);
        KILN_TRY(file.m_sections[*name].read(*findProcessor(sections, name->first), member));
    }
    return file;
}

GivenSettings SettingsFile::section(const QString &name, int platform) const
{
    const auto found = m_sections.find({name, platform});
    return found == m_sections.end() ? GivenSettings() : found->second;
}

void mergeInto(QJsonObject &settings, const QJsonObject &layer)
{
    for (auto member = layer.begin(); member != layer.end(); ++member)
        settings.insert(member.key(), member.value());
}

} // namespace kiln
