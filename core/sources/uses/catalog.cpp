#include "core/sources/uses/catalog.h"

#include "core/base/text.h"
#include "core/processors/builtins.h"

#include <QDir>

namespace kiln::editing {
namespace {

bool isGeneric(const SourceFile *file)
{
    return file->platforms == 0;
}

/// As in content.js, brick.ps3.dds stands in for brick.png if that is the only generic brick.
bool replacesAcrossTypes(const Project &project, const std::vector<const SourceFile *> &family)
{
    return std::ranges::count_if(family, isGeneric) == 1 && std::ranges::all_of(family, [&](const SourceFile *file) {
               const PipelineEntry *entry =
                   project.pipeline.find(toQString(ResourceName(file->path).extension),
                                         isGeneric(file) ? 0 : std::countr_zero(file->platforms), !isGeneric(file));
               return entry && entry->kind == PipelineEntry::Kind::ContentJs;
           });
}

} // namespace

Result<CatalogPtr> Catalog::read(const QString &root, SnapshotPtr snapshot)
{
    Processors processors = builtinProcessors();
    ProcessorInfos infos;
    for (const auto &processor : processors)
        infos.append(processor->info());
    const auto project = Project::load(root, infos);
    KILN_TRY(project);
    return std::make_shared<const Catalog>(std::move(processors), *project, std::move(snapshot));
}

Catalog::Catalog(Processors processors, std::shared_ptr<const Project> configuration, SnapshotPtr states)
    : m_processors(std::move(processors)), index(std::move(configuration), m_processors, ~PlatformMask(0)),
      project(*index.project), snapshot(std::move(states))
{}

const SourcePackage *Catalog::packageAt(const QString &path) const
{
    return index.findPackage(packageOf(path));
}

const SourceFile *Catalog::fileAt(const QString &path) const
{
    const SourcePackage *package = packageAt(path);
    return package ? package->find(withinPackage(path).toStdString(), project.platforms) : nullptr;
}

bool Catalog::isFolder(const QString &path) const
{
    return packageAt(path) && QFileInfo(onDisk(path)).isDir();
}

QStringList Catalog::filesWithin(const QString &path) const
{
    const SourcePackage *package = packageAt(path);
    if (!package || fileAt(path))
        return package ? QStringList{path} : QStringList();
    const std::string prefix = withinPackage(path + '/').toStdString();
    QStringList paths;
    for (const SourceFile &file : package->files) {
        if (file.path.starts_with(prefix))
            paths.append(package->projectPath(file.path));
    }
    return paths;
}

QStringList Catalog::variantsOf(const QString &path) const
{
    QStringList paths{path};
    const SourceFile *file = fileAt(path);
    const SourcePackage *package = packageAt(path);
    const auto family = file ? package->family(file->family) : std::vector<const SourceFile *>();
    for (const SourceFile *other : family) {
        if (other == file)
            continue;
        const PlatformMask tagged = file->platforms | other->platforms;
        const auto typeOf = [&](const SourceFile *member) {
            return typeHash(resourceTypeOf(project, ResourceName(member->path), tagged ? std::countr_zero(tagged) : 0));
        };
        if (typeOf(other) == typeOf(file) || replacesAcrossTypes(project, family))
            paths.append(package->projectPath(other->path));
    }
    std::sort(paths.begin() + 1, paths.end());
    return paths;
}

QString Catalog::fileOrVariant(const QString &path) const
{
    const SourcePackage *package = packageAt(path);
    if (!package)
        return !path.startsWith(u"..") && QDir::isRelativePath(path) && QFileInfo(onDisk(path)).isFile() ? path
                                                                                                         : QString();
    for (int platform = 0; platform < project.platforms.count(); ++platform) {
        if (const SourceFile *file = index.variantOf(*package, withinPackage(path).toStdString(), platform))
            return package->projectPath(file->path);
    }
    return {};
}

PlatformMask Catalog::platformsOf(const QString &file) const
{
    return ResourceName(file.toStdString()).platforms(project.platforms);
}

QString Catalog::builtinFor(const QString &file) const
{
    const PipelineEntry *entry = project.pipeline.find(extensionOf(file), Platforms::generic, false);
    return entry && !entry->runsScript() ? entry->processor : QString();
}

QString Catalog::sidecarOf(const QString &path) const
{
    const QString suffix = toQString(SettingsFile::suffix);
    if (const SourceFile *file = fileAt(path)) {
        const SourcePackage &package = *packageAt(path);
        for (auto [entry, end] = package.sidecars.equal_range(file->family); entry != end; ++entry) {
            if (foldCase(entry->second.subject) == foldCase(file->path))
                return package.projectPath(entry->second.subject) + suffix;
        }
    }
    return path + suffix;
}

QString Catalog::defaultsOf(const QString &folder) const
{
    const QString name = toQString(SettingsFile::folderDefaults);
    return folder + '/' + QDir(onDisk(folder)).entryList({name}, QDir::Files | QDir::System).value(0, name);
}

QStringList Catalog::defaultsAbove(const QString &start) const
{
    QStringList paths;
    for (QString folder = start; packageAt(folder); folder = parentOf(folder)) {
        if (const QString path = defaultsOf(folder); exists(path))
            paths.prepend(path);
    }
    return paths;
}

QStringList Catalog::settingsFiles() const
{
    QStringList paths;
    for (const SourcePackage &package : index.packages) {
        for (const auto &[family, sidecar] : package.sidecars)
            paths.append(package.projectPath(sidecar.subject) + toQString(SettingsFile::suffix));
        QSet<int> scopes{-1};
        for (const SourceFile &file : package.files) {
            if (!scopes.contains(file.scope))
                paths += defaultsAbove(parentOf(package.projectPath(file.path)));
            scopes.insert(file.scope);
        }
    }
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

bool mayUseOtherFiles(const ResourceRow &row)
{
    static const QStringList selfContained{"", "copy", "texture", "sound", "strings"};
    return !selfContained.contains(row.processor);
}

} // namespace kiln::editing
