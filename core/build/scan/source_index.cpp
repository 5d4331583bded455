#include "core/build/scan/source_index.h"

#include "core/base/text.h"

#include <QDir>

namespace kiln {

SourceIndex::SourceIndex(std::shared_ptr<const Project> configuration, Processors builtins, PlatformMask platforms,
                         Relocation moved)
    : project(std::move(configuration)), processors(std::move(builtins)), recipes(processors),
      m_canonicalRoot(QDir(project->root).canonicalPath()), m_moved(std::move(moved))
{
    for (const QString &name : project->packages) {
        const SourcePackage &package = packages.emplace_back(*project, name, m_moved);
        for (int platform = 0; platform < project->platforms.count(); ++platform) {
            if (platforms & platformBit(platform))
                targets.emplace_back(*project, package, platform, recipes);
        }
    }
}

const SourcePackage *SourceIndex::findPackage(const QString &name) const
{
    const auto found = std::ranges::find(packages, name, &SourcePackage::name);
    return found == packages.end() ? nullptr : &*found;
}

const TargetContents &SourceIndex::target(const SourcePackage &package, int platform) const
{
    return *std::ranges::find_if(targets, [&](const TargetContents &target) {
        return &target.package == &package && target.platform == platform;
    });
}

SourceIndex::Location SourceIndex::locate(const SourcePackage &from, std::string_view path) const
{
    if (disk::isAbsolute(path))
        return {};
    if (!path.starts_with("../"))
        return {&from, {}, std::string(path)};
    const std::string inProject = from.projectPath(path).toStdString();
    for (const SourcePackage &package : packages) {
        const std::string folder = Project::sourceFolder(package.name).toStdString() + '/';
        if (inProject.starts_with(folder))
            return {&package, &package == &from ? "" : "../" + package.name.toStdString() + ".source/",
                    inProject.substr(folder.size())};
    }
    return {};
}

std::string SourceIndex::fileOf(const SourcePackage &from, std::string_view path) const
{
    const Location location = locate(from, path);
    if (const SourceFile *file = location.package ? location.package->find(location.path, project->platforms) : nullptr)
        return location.package->diskPath(*file);
    const QString inProject = from.projectPath(path);
    return m_moved.moves(inProject) ? std::string() : project->absolute(inProject).toStdString();
}

std::string SourceIndex::pathOf(const SourcePackage &from, const QString &file) const
{
    // Node names its modules by their real paths.
    for (const QString &root : {project->root, m_canonicalRoot}) {
        if (file.startsWith(root + '/', disk::pathCase))
            return QDir(root + '/' + Project::sourceFolder(from.name)).relativeFilePath(file).toStdString();
    }
    return file.toStdString();
}

const SourceFile *SourceIndex::variantOf(const SourcePackage &package, std::string_view path, int platform) const
{
    const ResourceName asked(path);
    const SourceFile *best = package.find(path, project->platforms);
    if (asked.platforms(project->platforms) != 0)
        return best;
    const auto order = [&](const SourceFile *file) {
        const std::string_view extension = ResourceName(file->path).extension;
        return std::tuple(file->rank(), isWorkingFile(extension), extension != asked.extension);
    };
    for (const SourceFile *file : package.family(asked.family(project->platforms))) {
        if ((file->platforms & platformBit(platform)) && (!best || order(file) < order(best))
            && typeHash(resourceTypeOf(*project, ResourceName(file->path), platform))
                   == typeHash(resourceTypeOf(*project, asked, platform)))
            best = file;
    }
    return best;
}

} // namespace kiln
