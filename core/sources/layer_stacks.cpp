#include "core/sources/layer_stacks.h"

#include "core/base/text.h"

namespace kiln::editing {
namespace {

using Kind = SettingLayer::Kind;

class StackBuilder
{
public:
    StackBuilder(const Catalog &catalog, const SettingsSubject &subject) : m_catalog(catalog), m_subject(subject)
    {
        for (const QString &path : subject.paths) {
            m_edited.insert(settingsFileFor(catalog, path));
            if (const SourceFile *file = catalog.fileAt(path))
                m_families.insert({catalog.packageAt(path), file->family});
            else
                m_folders.emplace_back(catalog.packageAt(path), withinPackage(path + '/').toStdString());
        }
    }

    Result<QList<LayerStack>> build()
    {
        for (const TargetContents &target : m_catalog.index.targets) {
            if (!m_subject.platform.isEmpty() && m_subject.platform != target.name.second)
                continue;
            for (const Resource &resource : target.resources) {
                if (resource.entry && isNearSubject(target.package, *resource.file))
                    KILN_TRY(add(target, resource));
            }
        }
        QList<LayerStack> stacks;
        for (auto &[key, stack] : m_stacks) {
            if (std::ranges::any_of(stack.levels, &LayerStack::Level::isEdited))
                stacks.append(std::move(stack));
        }
        return stacks;
    }

private:
    [[nodiscard]] bool isNearSubject(const SourcePackage &package, const SourceFile &file) const
    {
        return m_families.contains({&package, file.family}) || std::ranges::any_of(m_folders, [&](const auto &folder) {
                   return folder.first == &package && file.path.starts_with(folder.second);
               });
    }

    Result<void> add(const TargetContents &target, const Resource &resource)
    {
        const QString path = target.package.projectPath(resource.file->path);
        const quint64 family = resource.file->family;
        // Most files have only their folder's layers, and so share one stack.
        const bool hasOwnLayers =
            target.package.sidecars.contains(family) || m_families.contains({&target.package, family});
        QList<ProcessorInfo> sections{m_resourceSection};
        if (!resource.entry->runsScript())
            sections.prepend(*findProcessor(m_catalog.project.processors, resource.entry->processor));
        for (const ProcessorInfo &section : std::as_const(sections)) {
            const auto [entry, isNew] = m_stacks.try_emplace(
                {section.name, target.platform, resource.entry, hasOwnLayers ? path : parentOf(path)});
            LayerStack &stack = entry->second;
            if (isNew) {
                stack = {.section = section.name, .platform = target.name.second};
                stack.levels.append({{}, section.defaults()});
                addPipeline(stack, *resource.entry);
                KILN_TRY(addSettingsFiles(stack, target.platform, path, hasOwnLayers));
            }
            stack.resources += resource.recipe || section.name == m_resourceSection.name;
            stack.files.insert(path);
        }
        return {};
    }

    /// A platform's entry holds the plain entry's settings too, so only what differs is its own.
    void addPipeline(LayerStack &stack, const PipelineEntry &entry) const
    {
        if (entry.processor != stack.section)
            return;
        const PipelineEntry *plain = m_catalog.project.pipeline.find(entry.extension, -1, true);
        const QJsonObject shared = plain && plain->processor == entry.processor ? plain->settings : QJsonObject();
        QJsonObject own = entry.settings;
        for (auto member = shared.begin(); member != shared.end(); ++member) {
            if (own.value(member.key()) == QJsonValue(member.value()))
                own.remove(member.key());
        }
        stack.levels.append({{Kind::Pipeline, u"pipeline.json"_s}, shared});
        stack.levels.append({{Kind::Pipeline, u"pipeline.json"_s, stack.platform}, own});
    }

    Result<void> addSettingsFiles(LayerStack &stack, int platform, const QString &file, bool hasOwnLayers)
    {
        QList<SettingLayer> layers;
        for (QString folder = parentOf(file); m_catalog.packageAt(folder); folder = parentOf(folder)) {
            QString &defaults = m_defaults[folder];
            if (defaults.isEmpty())
                defaults = m_catalog.defaultsOf(folder);
            layers.prepend({Kind::Folder, defaults});
        }
        if (hasOwnLayers) {
            for (const QString &other : m_catalog.platformsOf(file) ? m_catalog.variantsOf(file) : QStringList()) {
                if (m_catalog.platformsOf(other) == 0)
                    layers.append({Kind::File, m_catalog.sidecarOf(other)});
            }
            layers.append({Kind::File, m_catalog.sidecarOf(file)});
        }
        for (const SettingLayer &layer : std::as_const(layers)) {
            const Result<SettingsFile> &settings = load(layer.file);
            KILN_TRY(settings);
            const bool isEdited = m_edited.contains(layer.file);
            stack.levels.append(
                {layer, settings->section(stack.section, -1), isEdited && m_subject.platform.isEmpty()});
            stack.levels.append({{layer.kind, layer.file, stack.platform},
                                 settings->section(stack.section, platform),
                                 isEdited && !m_subject.platform.isEmpty()});
        }
        return {};
    }

    const Result<SettingsFile> &load(const QString &path)
    {
        auto found = m_files.find(path);
        if (found == m_files.end()) {
            const QString spelled = m_catalog.onDisk(path).mid(m_catalog.project.root.size() + 1);
            found = m_files.emplace(path, SettingsFile::load(m_catalog.project, spelled)).first;
        }
        return found->second;
    }

    const Catalog &m_catalog;
    const SettingsSubject &m_subject;
    const ProcessorInfo m_resourceSection = SettingsFile::resourceSection();
    QSet<QString> m_edited;
    QSet<std::pair<const SourcePackage *, quint64>> m_families;
    std::vector<std::pair<const SourcePackage *, std::string>> m_folders;
    QHash<QString, QString> m_defaults;
    std::map<QString, Result<SettingsFile>> m_files;
    std::map<std::tuple<QString, int, const PipelineEntry *, QString>, LayerStack> m_stacks;
};

} // namespace

const LayerStack::Level &LayerStack::winner(const QString &name) const
{
    return *std::find_if(levels.rbegin(), levels.rend(),
                         [&](const Level &level) { return level.values.contains(name); });
}

const LayerStack::Level &LayerStack::shown(const QString &name, bool forAllPlatforms) const
{
    const auto edited = std::find_if(levels.rbegin(), levels.rend(), std::mem_fn(&Level::isEdited));
    return *std::find_if(edited, levels.rend(), [&](const Level &level) {
        return level.values.contains(name) && (!forAllPlatforms || level.layer.platform.isEmpty());
    });
}

bool LayerStack::isChangedBy(const QString &name, const QJsonValue &value) const
{
    QJsonValue after;
    for (const Level &level : levels) {
        if (const QJsonValue given = level.isEdited ? value : level.values[name]; !given.isUndefined())
            after = given;
    }
    return after != winner(name).values[name];
}

QString settingsFileFor(const Catalog &catalog, const QString &path)
{
    return catalog.fileAt(path) ? catalog.sidecarOf(path) : catalog.defaultsOf(path);
}

Result<QList<LayerStack>> layerStacks(const Catalog &catalog, const SettingsSubject &subject)
{
    return StackBuilder(catalog, subject).build();
}

} // namespace kiln::editing
