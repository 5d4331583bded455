#include "core/sources/uses/catalog.h"

#include "core/base/text.h"
#include "core/build/link/linker.h"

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

Result<CatalogPtr> Catalog::of(SnapshotPtr snapshot)
{
    if (!snapshot->index
        || snapshot->targets.size() != snapshot->index->packages.size() * snapshot->project->platforms.count())
        return snapshot->diagnostics.value(0, makeError(Tr::tr("The sources have not been looked at yet.")));
    return std::make_shared<const Catalog>(snapshot->index, snapshot);
}

Catalog::Catalog(std::shared_ptr<const SourceIndex> sources, SnapshotPtr states)
    : m_index(std::move(sources)), index(*m_index), project(*index.project), snapshot(std::move(states))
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

QString Catalog::referredFile(const QString &reference) const
{
    for (const TargetContents &target : index.targets) {
        if (const auto found = findReferred(index, target, reference, {}))
            return found->target->package.projectPath(found->resource->file->path);
    }
    return {};
}

PlatformMask Catalog::platformsOf(const QString &file) const
{
    return ResourceName(file.toStdString()).platforms(project.platforms);
}

const ProcessorInfo *Catalog::builtinFor(const QString &file) const
{
    const PipelineEntry *entry = project.pipeline.find(extensionOf(file), Platforms::generic, false);
    return entry && !entry->runsScript() ? findProcessor(project.processors, entry->processor) : nullptr;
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

} // namespace kiln::editing
