#include "core/sources/settings/settings_sheet.h"

#include "core/base/text.h"
#include "core/project/config_editor.h"
#include "core/sources/moves/destination.h"

namespace kiln::editing {
namespace {

using Level = SettingsStack::Level;

/// The resources that have the same layers for one section.
struct Group
{
    SettingsStack stack;
    QString platform;
    int resources = 0;   ///< Those that are built from these settings.
    QSet<QString> files; ///< Shipped or not.
};

QString settingsFileFor(const Catalog &catalog, const QString &path)
{
    return catalog.fileAt(path) ? catalog.sidecarOf(path) : catalog.defaultsOf(path);
}

/// Every resource that an edit for a subject could reach.
class Reach
{
public:
    Reach(const Catalog &catalog, const SettingsSubject &subject)
        : sections(catalog.project.processors + ProcessorInfos{SettingsFile::resourceSection()}), m_catalog(catalog),
          m_platform(subject.platform)
    {
        for (const QString &path : subject.paths) {
            m_edited.insert(settingsFileFor(catalog, path));
            if (const SourceFile *file = catalog.fileAt(path))
                m_families.insert({catalog.packageAt(path), file->family});
            else
                m_folders.emplace_back(catalog.packageAt(path), withinPackage(path + '/').toStdString());
        }
    }

    Result<void> gather()
    {
        for (const TargetContents &target : m_catalog.index.targets) {
            if (!m_platform.isEmpty() && m_platform != target.name.second)
                continue;
            for (const Resource &resource : target.resources)
                KILN_TRY(add(target, resource));
        }
        std::erase_if(groups, [this](const Group &group) {
            return std::ranges::none_of(group.stack.levels, [this](const Level &level) { return isEdited(level); });
        });
        return {};
    }

    /// Whether an edit for the subject is written there.
    [[nodiscard]] bool isEdited(const Level &level) const
    {
        return level.layer.platform == m_platform && m_edited.contains(level.layer.file);
    }

    /// The level that gives a setting as the subject sees it: closer layers aside, and other platforms' too.
    [[nodiscard]] const Level &shown(const SettingsStack &stack, const QString &name) const
    {
        const auto &levels = stack.levels;
        const auto edited = std::find_if(levels.rbegin(), levels.rend(), [&](auto &level) { return isEdited(level); });
        return *std::find_if(edited, levels.rend(), [&](const Level &level) {
            return level.values.contains(name) && (!m_platform.isEmpty() || level.layer.platform.isEmpty());
        });
    }

    /// The stack as a change would leave it, if the change is about one of its settings.
    [[nodiscard]] std::optional<SettingsStack> changed(SettingsStack stack, const SettingChange &change) const
    {
        const ProcessorInfo &section = stack.section();
        const auto spec = std::ranges::find(section.settings, change.name, &SettingSpec::name);
        if (spec == section.settings.end() || (change.section != section.name && change.section != spec->follows))
            return std::nullopt;
        const QString followed = change.section == section.name ? QString() : change.section;
        for (Level &level : stack.levels) {
            if (isEdited(level) && level.layer.followed == followed)
                level.values.insert(change.name, change.value);
        }
        return stack;
    }

    const ProcessorInfos sections;
    std::vector<Group> groups;

private:
    Result<void> add(const TargetContents &target, const Resource &resource)
    {
        const SourcePackage &package = target.package;
        const SourceFile &file = *resource.file;
        const bool isChosen = m_families.contains({&package, file.family});
        if (!isChosen && std::ranges::none_of(m_folders, [&](const auto &folder) {
                return folder.first == &package && file.path.starts_with(folder.second);
            }))
            return {};
        const QString path = package.projectPath(file.path);
        // Most files have only their folder's layers, and so share one stack.
        const QString owner = isChosen || package.sidecars.contains(file.family) ? path : parentOf(path);
        const bool isBuiltin = resource.entry && !resource.entry->runsScript();
        for (const ProcessorInfo *section :
             {isBuiltin ? findProcessor(sections, resource.entry->processor) : nullptr, &sections.last()}) {
            if (!section)
                continue;
            const auto [known, isNew] =
                m_indexes.try_emplace({section, target.platform, resource.entry, owner}, groups.size());
            if (isNew) {
                auto stack = package.settingsOf(file, target.platform, *section, m_catalog.project);
                KILN_TRY(stack);
                groups.push_back({std::move(*stack), target.name.second});
            }
            Group &group = groups[known->second];
            group.resources += resource.recipe || (resource.entry && section == &sections.last());
            group.files.insert(path);
        }
        return {};
    }

    const Catalog &m_catalog;
    QString m_platform;
    QSet<QString> m_edited;
    QSet<std::pair<const SourcePackage *, quint64>> m_families;
    std::vector<std::pair<const SourcePackage *, std::string>> m_folders;
    std::map<std::tuple<const ProcessorInfo *, int, const PipelineEntry *, QString>, size_t> m_indexes;
};

/// A built resource that asked for another file's setting, as a model does for its textures' maxSize.
struct Watcher
{
    const ResourceRow *row;
    QString platform;
    QString file;
};

/// By section and setting.
using Watchers = QMultiHash<std::pair<QString, QString>, Watcher>;

Watchers findWatchers(const Catalog &catalog)
{
    Watchers watchers;
    for (const TargetSnapshot &target : catalog.snapshot->targets) {
        for (const ResourceRow &row : target.rows) {
            if (!row.built)
                continue;
            for (const auto &[query, answer] : row.built->observations()) {
                const QStringList parts = toQString(query.argument).split(u'\n');
                if (query.kind == Query::Kind::Setting && parts.size() == 3)
                    watchers.insert({parts[1], parts[2]},
                                    {&row, target.platform, Project::sourcePath(target.package, parts[0])});
            }
        }
    }
    return watchers;
}

int countRebuilds(const Reach &reach, const Watchers &watchers, const SettingChange &change)
{
    int count = 0;
    QSet<const ResourceRow *> watching;
    const QList<Watcher> candidates = watchers.values({change.section, change.name});
    for (const Group &group : reach.groups) {
        const auto after = reach.changed(group.stack, change);
        if (!after || after->value(change.name) == group.stack.value(change.name))
            continue;
        count += group.resources;
        for (const Watcher &watcher : candidates) {
            if (watcher.platform == group.platform && group.files.contains(watcher.file))
                watching.insert(watcher.row);
        }
    }
    return count + int(watching.size());
}

/// A change must not make values meet that cannot go together.
Result<void> checkClashes(const Reach &reach, const SettingChange &change)
{
    for (const Group &group : reach.groups) {
        const auto after = reach.changed(group.stack, change);
        if (const auto values = after ? after->values() : QJsonObject(); !values && group.stack.values())
            return makeError(values.error().message);
    }
    return {};
}

SettingState stateOf(const SettingSpec &spec, const QString &section, const Reach &reach)
{
    SettingState state{spec};
    bool isFirst = true;
    QHash<QString, int> exceptions;
    for (const Group &group : reach.groups) {
        if (group.stack.section().name != section)
            continue;
        const Level &shown = reach.shown(group.stack, spec.name);
        const QJsonValue value = shown.values[spec.name];
        state.value = isFirst || state.value == value ? value : QJsonValue(QJsonValue::Undefined);
        state.layer = isFirst || state.layer == shown.layer ? std::optional(shown.layer) : std::nullopt;
        state.isSetHere |= reach.isEdited(shown) && shown.layer.followed.isEmpty();
        isFirst = false;
        if (group.resources == 0)
            continue;
        const QJsonValue effective = group.stack.value(spec.name);
        const bool isAlike = state.platformValues.value(group.platform, effective) == effective;
        state.platformValues[group.platform] = isAlike && effective != value ? effective : QJsonValue::Undefined;
        exceptions[group.platform] += effective == value ? 0 : group.resources;
    }
    for (const QString &platform : exceptions.keys()) {
        if (state.platformValues[platform].isUndefined()) {
            state.platformValues.remove(platform);
            state.exceptions += exceptions[platform];
        }
    }
    return state;
}

/// The keys as the file spells them, so that an edit never adds a twin in other letter case.
QStringList keysAsTyped(const QString &text, QStringList keys)
{
    const auto root = parseJsonText(text);
    const JsonNode *node = root ? &*root : nullptr;
    for (QString &key : keys) {
        if (!node)
            break;
        const auto member = std::ranges::find_if(node->children, [&](const JsonNode &child) {
            return QString(child.key).remove(u' ').compare(QString(key).remove(u' '), Qt::CaseInsensitive) == 0;
        });
        node = member == node->children.end() ? nullptr : &*member;
        key = node ? node->key : key;
    }
    return keys;
}

Result<FileSteps> editSettingsFile(const QString &root, const QString &path, const QStringList &keys,
                                   const QJsonValue &value)
{
    auto config = ConfigText::read(root, path);
    KILN_TRY(config);
    const auto text = withMember(config->text, keysAsTyped(config->text, keys), value);
    if (!text)
        return text.error().inFile(path);
    if (text->simplified().remove(u' ') == u"{}")
        return config->exists() ? FileSteps{config->deleting()} : FileSteps();
    if (*text == config->text)
        return FileSteps();
    config->text = *text;
    return FileSteps{config->saving()};
}

} // namespace

Result<QList<SettingsSection>> readSettings(const Catalog &catalog, const SettingsSubject &subject)
{
    Reach reach(catalog, subject);
    KILN_TRY(reach.gather());
    QHash<QString, qsizetype> fileCounts;
    for (const Group &group : reach.groups)
        fileCounts[group.stack.section().name] += group.files.size();
    const Watchers watchers = findWatchers(catalog);
    const QJsonValue unheardOf = QJsonArray{QJsonArray()};
    QList<SettingsSection> sections;
    for (const ProcessorInfo &info : reach.sections) {
        if (info.settings.isEmpty() || !fileCounts.contains(info.name))
            continue;
        SettingsSection &section = sections.emplaceBack(SettingsSection{info.name, info.summary});
        for (const SettingSpec &spec : info.settings) {
            // A record that the window keeps, and no choice of the user's.
            if (spec.name == u"basedOn")
                continue;
            section.settings.append(stateOf(spec, info.name, reach));
            section.settings.last().reach = countRebuilds(reach, watchers, {info.name, spec.name, unheardOf});
        }
    }
    // A folder of models with one texture in it is about models.
    fileCounts.remove(SettingsFile::resourceSection().name);
    std::ranges::stable_sort(sections, std::greater(),
                             [&](const SettingsSection &section) { return fileCounts.value(section.name); });
    return sections;
}

Result<SettingPlan> planSettingChange(const Catalog &catalog, const SettingsSubject &subject,
                                      const SettingChange &change)
{
    Reach reach(catalog, subject);
    SettingChange checked = change;
    if (!change.value.isUndefined()) {
        const ProcessorInfo *section = findProcessor(reach.sections, change.section);
        const auto node = parseJsonText(toJsonText(QJsonObject{{change.name, change.value}}));
        KILN_TRY(node);
        const auto values = section ? section->readSettings(*node)
                                    : makeError(Tr::tr("There is no section \"%1\".").arg(change.section));
        if (!values)
            return makeError(values.error().message);
        checked.value = values->value(change.name);
    }
    KILN_TRY(reach.gather());
    KILN_TRY(checkClashes(reach, checked));
    SettingPlan plan{countRebuilds(reach, findWatchers(catalog), checked)};
    const QString key = subject.platform.isEmpty() ? change.section : change.section + '.' + subject.platform;
    for (const QString &path : subject.paths) {
        KILN_TRY(requireSource(catalog, path));
        // A selection may hold files that another built-in reads.
        const QString file = settingsFileFor(catalog, path);
        const auto isEditedThere = [&](const Group &group) {
            return group.stack.section().name == change.section
                   && std::ranges::any_of(group.stack.levels,
                                          [&](const Level &level) { return level.layer.file == file; });
        };
        if (std::ranges::none_of(reach.groups, isEditedThere))
            continue;
        const auto steps = editSettingsFile(catalog.project.root, file, {key, change.name}, checked.value);
        KILN_TRY(steps);
        plan.steps += *steps;
    }
    return plan;
}

Result<FileSteps> planHoldingBack(const Catalog &catalog, const QString &file, const QStringList &platforms)
{
    const QString path = catalog.sidecarOf(file), section = SettingsFile::resourceSection().name;
    auto config = ConfigText::read(catalog.project.root, path);
    KILN_TRY(config);
    for (const QString &platform : platforms.isEmpty() ? QStringList{QString()} : platforms) {
        const QStringList keys{platform.isEmpty() ? section : section + u'.' + platform, u"ship"_s};
        const auto text = withMember(config->text, keysAsTyped(config->text, keys), false);
        if (!text)
            return text.error().inFile(path);
        config->text = *text;
    }
    return FileSteps{config->saving()};
}

} // namespace kiln::editing
