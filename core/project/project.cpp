#include "core/project/project.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/profiles.h"
#include "core/project/project_name.h"
#include "core/project/resource_name.h"

#include <QDir>

namespace kiln {
namespace {

constexpr std::string_view sourceSuffix = ".source";

/// Sets `value` from a configuration file, if there is one. Gives whether there is.
template <typename T, typename Reader>
Result<bool> readInto(T &value, const QString &root, const QString &path, Reader read)
{
    const auto node = readConfigFile(root, path);
    KILN_TRY(node);
    if (!*node)
        return false;
    auto result = read(**node);
    if (!result)
        return result.error().inFile(path);
    value = std::move(*result);
    return true;
}

Result<void> findPackages(Project &project)
{
    const auto visit = [&](std::string_view name, const disk::Status &status) {
        const QString path = "packages/" + toQString(name);
        if (!name.ends_with(sourceSuffix)) {
            if (status.kind == disk::Kind::Folder && !name.ends_with(".target"))
                project.warnings.append(
                    makeWarning(Tr::tr("To make this folder a package, end its name in .source."), path));
        } else if (status.kind == disk::Kind::Missing) {
            project.warnings.append(makeWarning(Tr::tr("This link leads nowhere. Mend it, or delete it."), path));
        } else if (status.kind != disk::Kind::File) {
            project.packages.append(toQString(name.substr(0, name.size() - sourceSuffix.size())));
        }
    };
    const auto listed = disk::listFolder(
        project.absolute("packages").toStdString(), [](std::string_view name) { return !name.starts_with('.'); },
        visit);
    if (!listed)
        return relativeTo(project.root, listed.error());
    project.packages.sort();
    QHash<QString, QString> spellings;
    for (const QString &package : std::as_const(project.packages)) {
        if (const QString other = std::exchange(spellings[package.toCaseFolded()], package); !other.isEmpty())
            return makeError(Tr::tr("The names of %1 differ only by letter case. Rename all but one.")
                                 .arg(Project::sourceFolder(other) + ", " + Project::sourceFolder(package)),
                             Project::sourceFolder(package));
    }
    std::ranges::sort(project.warnings, {}, &Diagnostic::file);
    return {};
}

} // namespace

bool Project::existsAt(const QString &root)
{
    return QFileInfo(root + "/packages").isDir();
}

Result<void> Project::require(const QString &root)
{
    if (existsAt(root))
        return {};
    for (QDir above(root); above.exists() && above.cdUp();) {
        if (!QDir(above.filePath("packages")).entryList({"*.source"}, QDir::Dirs).isEmpty())
            return makeError(Tr::tr("%1 is not a Kiln project, but lies inside one. Use %2 instead.")
                                 .arg(QDir::toNativeSeparators(root), QDir::toNativeSeparators(above.path())));
    }
    return makeError(
        Tr::tr("%1 is not a Kiln project: it has no packages folder. Check the path, or run \"kiln init\" there.")
            .arg(QDir::toNativeSeparators(root)));
}

Result<std::shared_ptr<const Project>> Project::load(const QString &root, const ProcessorInfos &processors)
{
    KILN_TRY(require(root));
    auto project = std::make_shared<Project>();
    project->root = root;
    project->processors = processors;
    KILN_TRY(readInto(project->platforms, root, "platform.json", Platforms::read));
    KILN_TRY(readInto(project->publishing, root, "publish.json", PublishConfig::read));
    if (project->publishing.name.isEmpty())
        project->publishing.name = impliedName(*project);

    const auto readPipeline = [&](const JsonNode &node) {
        return Pipeline::read(node, project->platforms, processors);
    };
    const auto hasPipeline = readInto(project->pipeline, root, "pipeline.json", readPipeline);
    KILN_TRY(hasPipeline);
    project->hasPipelineFile = *hasPipeline;
    if (!*hasPipeline)
        project->pipeline = *readPipeline(*parseJson(Pipeline::defaultText(processors)));

    KILN_TRY(loadProfiles(*project));
    KILN_TRY(findPackages(*project));
    return project;
}

QString Project::sourceFolder(const QString &package)
{
    return "packages/" + package + ".source";
}

QString Project::targetFolder(const QString &package, const QString &platform)
{
    return "packages/" + package + '.' + platform + ".target";
}

QString Project::sourcePath(const QString &package, const QString &path)
{
    if (disk::isAbsolute(path))
        return path;
    const QString joined = sourceFolder(package) + '/' + path;
    return path.startsWith(u'.') ? QDir::cleanPath(joined) : joined;
}

QString Project::absolute(const QString &path) const
{
    return QDir::cleanPath(QDir::isAbsolutePath(path) ? path : root + '/' + path);
}

QString resourceTypeOf(const Project &project, const ResourceName &name, int platform)
{
    const QString extension = toQString(name.extension);
    const PipelineEntry *entry = project.pipeline.find(extension, platform, name.platforms(project.platforms) != 0);
    return entry ? entry->type : extension;
}

Diagnostic relativeTo(const QString &root, Diagnostic diagnostic)
{
    if (diagnostic.file.startsWith(root + '/', disk::pathCase))
        diagnostic.file.remove(0, root.size() + 1);
    return diagnostic;
}

Result<std::optional<JsonNode>> readConfigFile(const QString &root, const QString &path)
{
    const QString file = root + '/' + path;
    if (disk::status(file.toStdString()).kind == disk::Kind::Missing && !isLink(file)) {
        // Windows would find Pipeline.json, and Notepad adds .txt unseen. Neither may pass for having no file.
        const QStringList misnamed =
            path.contains(u'/') ? QStringList() : QDir(root).entryList({path, path + ".txt"}, QDir::Files);
        if (!misnamed.isEmpty() && misnamed.first() != path)
            return makeError(Tr::tr("Kiln reads this file only under the name %1. Rename it.").arg(path),
                             misnamed.first());
        return std::nullopt;
    }
    const auto bytes = readFile(file, maxJsonBytes);
    if (!bytes)
        return makeError(bytes.error().message, path);
    auto node = parseJson(*bytes);
    if (!node)
        return node.error().inFile(path);
    return std::move(*node);
}

} // namespace kiln
