#include "core/sources/edits/platform_edits.h"

#include "core/base/text.h"
#include "core/project/config_editor.h"
#include "core/project/profiles.h"
#include "core/sources/edits/project_edits.h"

#include <QDir>

namespace kiln::editing {
namespace {

const QString platformsFile = u"platform.json"_s;
const QJsonValue nothing(QJsonValue::Undefined);

bool isSame(const QString &typed, const QString &name)
{
    return typed.trimmed().normalized(QString::NormalizationForm_C).compare(name, Qt::CaseInsensitive) == 0;
}

Result<void> checkPlatforms(const QString &text)
{
    const auto list = parseJsonText(text);
    KILN_TRY(list);
    KILN_TRY(Platforms::read(*list));
    return {};
}

/// Gives a platform another name wherever the project has it, or with an empty name removes it.
class Replacement
{
public:
    Replacement(const Catalog &catalog, QString from, QString to)
        : m_catalog(catalog), m_project(catalog.project), m_from(std::move(from)), m_to(std::move(to))
    {}

    Result<FileSteps> plan()
    {
        const auto platform = m_project.platforms.find(m_from);
        KILN_TRY(platform);
        if (*platform == Platforms::generic)
            return makeError(Tr::tr("Every project has the platform generic."));
        m_platform = *platform;
        KILN_TRY(edit(platformsFile, &Replacement::inPlatforms));
        KILN_TRY(edit(u"pipeline.json"_s, &Replacement::inSections));
        KILN_TRY(edit(u"publish.json"_s, &Replacement::inPublishing));
        for (const QString &file : QDir(m_project.absolute(profileFolder)).entryList({u"*.kiln"_s}, QDir::Files))
            KILN_TRY(edit(profileFolder + u'/' + file, &Replacement::inSections));
        for (const SourcePackage &package : m_catalog.index.packages)
            KILN_TRY(inPackage(package));
        return m_steps;
    }

private:
    using TextEdit = Result<QString> (Replacement::*)(const QString &) const;

    Result<void> edit(const QString &path, TextEdit change)
    {
        auto config = ConfigText::read(m_project.root, path);
        KILN_TRY(config);
        const auto text = config->exists() ? (this->*change)(config->text) : config->text;
        if (!text)
            return text.error().inFile(path);
        if (std::exchange(config->text, *text) != *text)
            m_steps.append(config->saving());
        return {};
    }

    Result<void> inPackage(const SourcePackage &package)
    {
        for (const SourcePackage::Scope &scope : package.scopes)
            KILN_TRY(edit(package.projectPath(scope.path), &Replacement::inSections));
        for (const auto &[family, sidecar] : package.sidecars) {
            const QString subject = package.projectPath(sidecar.subject), suffix = toQString(SettingsFile::suffix);
            KILN_TRY(edit(subject + suffix, &Replacement::inSections));
            KILN_TRY(retag(subject, suffix));
        }
        for (const SourceFile &file : package.files)
            KILN_TRY(retag(package.projectPath(file.path), {}));
        return {};
    }

    Result<void> retag(const QString &source, const QString &suffix)
    {
        const std::string path = source.toStdString();
        const ResourceName name(path);
        QStringList tags = name.tagList();
        if (!m_to.isEmpty() && !isSame(m_to, m_from) && tags.contains(m_to, Qt::CaseInsensitive))
            return makeError(
                Tr::tr("This file has the tag \"%1\" already, and would become that platform's. Choose another name.")
                    .arg(m_to),
                source);
        const PlatformMask platforms = name.platforms(m_project.platforms);
        if (!(platforms & platformBit(m_platform)))
            return {};
        if (m_to.isEmpty() && platforms == platformBit(m_platform)) {
            m_steps.append({FileStep::Kind::Trash, source + suffix});
            return {};
        }
        const QStringList parts =
            QStringList{toQString(name.name)} + replacedIn(tags) + QStringList{toQString(name.extension)};
        if (const QString renamed = parts.join(u'.'); renamed != source)
            m_steps.append({FileStep::Kind::Rename, source + suffix, renamed + suffix});
        return {};
    }

    [[nodiscard]] QStringList replacedIn(QStringList names) const
    {
        for (QString &name : names)
            name = isSame(name, m_from) ? m_to : name;
        names.removeAll(QString());
        return names;
    }

    /// In the keys of the object at `keys` that end in the platform, as `texture.android` does.
    [[nodiscard]] Result<QString> inKeys(QString text, QStringList keys) const
    {
        const auto root = parseJsonText(text);
        KILN_TRY(root);
        const JsonNode *object = keys.isEmpty() ? &*root : root->find(keys.first());
        for (qsizetype index = object ? std::ssize(object->children) - 1 : -1; index >= 0; --index) {
            const JsonNode &member = object->children[index];
            // "*.png" is a type alone.
            const QString start = member.key.section(u'.', 0, -2);
            if (start.isEmpty() || start == u"*" || !isSame(member.key.section(u'.', -1), m_from))
                continue;
            if (!m_to.isEmpty()) {
                text.replace(member.keyBegin, member.begin - member.keyBegin, toJsonText(start + u'.' + m_to) + ": ");
                continue;
            }
            const auto rest = withMember(text, keys + QStringList{member.key}, nothing);
            KILN_TRY(rest);
            text = *rest;
        }
        return text;
    }

    [[nodiscard]] Result<QString> inSections(const QString &text) const { return inKeys(text, {}); }

    [[nodiscard]] Result<QString> inPublishing(const QString &original) const
    {
        auto text = inKeys(original, {u"budgets"_s});
        for (const auto &[name, preset] : m_project.publishing.presets.asKeyValueRange()) {
            const QStringList platforms = replacedIn(preset.platforms);
            if (!text || platforms == preset.platforms)
                continue;
            // With no platforms left, it would publish them all.
            text = platforms.isEmpty()
                       ? withMember(*text, {"presets", name}, nothing)
                       : withMember(*text, {"presets", name, "platforms"}, QJsonArray::fromStringList(platforms));
        }
        return text;
    }

    [[nodiscard]] Result<QString> renamedEntry(const QString &typed, const JsonNode &entry) const
    {
        const QString profile = profileForPlatform(m_from);
        const bool needsProfile = !m_project.platforms.profileChoice(m_platform) && profile != profileForPlatform(m_to);
        if (!entry.isObject() && !needsProfile)
            return toJsonText(m_to);
        const auto named = withMember(entry.isObject() ? typed : u"{ \"name\": 0 }"_s, {"name"}, m_to);
        return named && needsProfile ? withMember(*named, {"profile"}, profile) : named;
    }

    [[nodiscard]] Result<QString> inPlatforms(const QString &original) const
    {
        const auto root = parseJsonText(original);
        KILN_TRY(root);
        QString text = original;
        for (size_t index = root->children.size(); index-- > 0;) {
            const JsonNode &entry = root->children[index];
            const JsonNode *name = entry.isObject() ? entry.find(u"name") : &entry;
            if (!name || !isSame(name->scalar.toString(), m_from))
                continue;
            const qsizetype length = entry.end - entry.begin;
            const auto edited =
                m_to.isEmpty() ? withoutItem(text, index) : renamedEntry(text.mid(entry.begin, length), entry);
            KILN_TRY(edited);
            text = m_to.isEmpty() ? *edited : QString(text).replace(entry.begin, length, *edited);
        }
        KILN_TRY(checkPlatforms(text));
        return text;
    }

    const Catalog &m_catalog;
    const Project &m_project;
    const QString m_from;
    const QString m_to;
    int m_platform = 0;
    FileSteps m_steps;
};

} // namespace

Result<FileSteps> planNewPlatform(const Project &project, const QString &typed)
{
    const auto name = checkedName(typed, project.platforms.names());
    KILN_TRY(name);
    auto config = ConfigText::read(project.root, platformsFile);
    KILN_TRY(config);
    QJsonValue entry = *name;
    if (const auto choice = project.platforms.profileChoice(Platforms::generic))
        entry = QJsonObject{{"name", *name}, {"profile", QJsonArray::fromStringList(choice->names)}};
    const auto text = withItem(config->text, entry);
    if (const auto checked = text ? checkPlatforms(*text) : text.error(); !checked)
        return checked.error().inFile(platformsFile);
    config->text = *text;
    return FileSteps{config->saving()};
}

Result<FileSteps> planPlatformRename(const Catalog &catalog, const QString &platform, const QString &typed)
{
    QStringList others = catalog.project.platforms.names();
    others.removeAll(platform);
    const auto name = checkedName(typed, others);
    KILN_TRY(name);
    return Replacement(catalog, platform, *name).plan();
}

Result<FileSteps> planPlatformRemoval(const Catalog &catalog, const QString &platform)
{
    return Replacement(catalog, platform, {}).plan();
}

} // namespace kiln::editing
