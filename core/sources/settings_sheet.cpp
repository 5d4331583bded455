#include "core/sources/settings_sheet.h"

#include "core/base/text.h"
#include "core/project/config_editor.h"
#include "core/sources/destination.h"
#include "core/sources/layer_stacks.h"

namespace kiln::editing {
namespace {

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
            if (!row.built || !mayUseOtherFiles(row))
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

int countRebuilds(const QList<LayerStack> &stacks, const Watchers &watchers, const SettingChange &change)
{
    int count = 0;
    QSet<const ResourceRow *> watching;
    const QList<Watcher> candidates = watchers.values({change.section, change.name});
    for (const LayerStack &stack : stacks) {
        if (stack.section != change.section || !stack.isChangedBy(change.name, change.value))
            continue;
        count += stack.resources;
        for (const Watcher &watcher : candidates) {
            if (watcher.platform == stack.platform && stack.files.contains(watcher.file))
                watching.insert(watcher.row);
        }
    }
    return count + int(watching.size());
}

SettingState stateOf(const SettingSpec &spec, const QString &section, const QList<LayerStack> &stacks,
                     bool forAllPlatforms)
{
    SettingState state{spec};
    bool isFirst = true;
    QHash<QString, int> exceptions;
    for (const LayerStack &stack : stacks) {
        if (stack.section != section)
            continue;
        const LayerStack::Level &shown = stack.shown(spec.name, forAllPlatforms);
        const QJsonValue value = shown.values[spec.name];
        state.value = isFirst || state.value == value ? value : QJsonValue(QJsonValue::Undefined);
        state.layer = isFirst || state.layer == shown.layer ? std::optional(shown.layer) : std::nullopt;
        state.isSetHere |= shown.isEdited;
        isFirst = false;
        if (stack.resources == 0)
            continue;
        const QJsonValue effective = stack.winner(spec.name).values[spec.name];
        const bool isAlike = state.platformValues.value(stack.platform, effective) == effective;
        state.platformValues[stack.platform] = isAlike && effective != value ? effective : QJsonValue::Undefined;
        exceptions[stack.platform] += effective == value ? 0 : stack.resources;
    }
    for (const QString &platform : exceptions.keys()) {
        if (state.platformValues[platform].isUndefined()) {
            state.platformValues.remove(platform);
            state.exceptions += exceptions[platform];
        }
    }
    return state;
}

ProcessorInfos allSections(const Project &project)
{
    return project.processors + ProcessorInfos{SettingsFile::resourceSection()};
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
    const auto stacks = layerStacks(catalog, subject);
    KILN_TRY(stacks);
    const Watchers watchers = findWatchers(catalog);
    const QJsonValue unheardOf = QJsonArray{QJsonArray()};
    QList<SettingsSection> sections;
    for (const ProcessorInfo &info : allSections(catalog.project)) {
        if (info.settings.isEmpty() || std::ranges::find(*stacks, info.name, &LayerStack::section) == stacks->end())
            continue;
        SettingsSection &section = sections.emplaceBack(SettingsSection{info.name, info.summary});
        for (const SettingSpec &spec : info.settings) {
            // A record that the window keeps, and no choice of the user's.
            if (spec.name == u"basedOn")
                continue;
            section.settings.append(stateOf(spec, info.name, *stacks, subject.platform.isEmpty()));
            section.settings.last().reach = countRebuilds(*stacks, watchers, {info.name, spec.name, unheardOf});
        }
    }
    // A folder of models with one texture in it is about models.
    QHash<QString, qsizetype> fileCounts;
    for (const LayerStack &stack : *stacks)
        fileCounts[stack.section] += stack.files.size();
    fileCounts.remove(SettingsFile::resourceSection().name);
    std::ranges::stable_sort(sections, std::greater(),
                             [&](const SettingsSection &section) { return fileCounts.value(section.name); });
    return sections;
}

Result<SettingPlan> planSettingChange(const Catalog &catalog, const SettingsSubject &subject,
                                      const SettingChange &change)
{
    SettingChange checked = change;
    if (!change.value.isUndefined()) {
        const ProcessorInfos sections = allSections(catalog.project);
        const ProcessorInfo *section = findProcessor(sections, change.section);
        const auto node = parseJsonText(toJsonText(QJsonObject{{change.name, change.value}}));
        KILN_TRY(node);
        const auto values = section ? section->readSettings(*node)
                                    : makeError(Tr::tr("There is no section \"%1\".").arg(change.section));
        if (!values)
            return makeError(values.error().message);
        checked.value = values->value(change.name);
    }
    const auto stacks = layerStacks(catalog, subject);
    KILN_TRY(stacks);
    SettingPlan plan{countRebuilds(*stacks, findWatchers(catalog), checked)};
    const QString key = subject.platform.isEmpty() ? change.section : change.section + '.' + subject.platform;
    for (const QString &path : subject.paths) {
        KILN_TRY(requireSource(catalog, path));
        // A selection may hold files that another built-in reads.
        const QString file = settingsFileFor(catalog, path);
        const auto isEditedThere = [&](const LayerStack &stack) {
            return stack.section == change.section && std::ranges::any_of(stack.levels, [&](const auto &level) {
                       return level.isEdited && level.layer.file == file;
                   });
        };
        if (std::ranges::none_of(*stacks, isEditedThere))
            continue;
        const auto steps = editSettingsFile(catalog.project.root, file, {key, change.name}, checked.value);
        KILN_TRY(steps);
        plan.steps += *steps;
    }
    return plan;
}

} // namespace kiln::editing
