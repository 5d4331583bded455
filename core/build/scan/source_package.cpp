#include "core/build/scan/source_package.h"

#include "core/base/digest.h"
#include "core/base/disk.h"
#include "core/base/text.h"
#include "core/build/scan/package_walk.h"
#include "core/project/settings_stack.h"

namespace kiln {
namespace {

enum NameKind : quint64 { FullName, BaseName };

/// Settings files by their paths within the package. Null for one that does not exist.
using SettingsFiles = std::vector<std::pair<std::string, const Result<SettingsFile> *>>;

/// One for each folder, from the package's root down.
SettingsFiles folderSettings(const SourcePackage &package, const SourceFile &file)
{
    SettingsFiles files;
    for (size_t end = 0; files.empty() || end != 0; end = file.path.find('/', end) + 1)
        files.emplace_back(file.path.substr(0, end).append(SettingsFile::folderDefaults), nullptr);
    for (int index = file.scope; index >= 0; index = package.scopes[index].parent) {
        const SourcePackage::Scope &scope = package.scopes[index];
        files[std::ranges::count(scope.path, '/')] = {scope.path, &scope.settings};
    }
    return files;
}

/// For a variant, the generic file's. Then its own.
SettingsFiles sidecarSettings(const SourcePackage &package, const SourceFile &file, int platform,
                              const Project &project)
{
    const auto typeOf = [&](const std::string &path) {
        return typeHash(resourceTypeOf(project, ResourceName(path), platform));
    };
    SettingsFiles files;
    SettingsFiles::value_type own{file.path, nullptr};
    const auto add = [&](const std::string &subject, const Result<SettingsFile> *settings) {
        const auto isSame = [&](const auto &other) { return foldCase(other.first) == foldCase(subject); };
        if (isSame(own))
            own = settings ? std::pair(subject, settings) : own;
        else if (file.platforms != 0 && ResourceName(subject).platforms(project.platforms) == 0
                 && typeOf(subject) == typeOf(file.path) && std::ranges::none_of(files, isSame))
            files.emplace_back(subject, settings);
    };
    for (auto [entry, end] = package.sidecars.equal_range(file.family); entry != end; ++entry)
        add(entry->second.subject, &entry->second.settings);
    for (const SourceFile *other : file.platforms ? package.family(file.family) : std::vector<const SourceFile *>())
        add(other->path, nullptr);
    std::ranges::sort(files);
    files.push_back(own);
    for (auto &[path, settings] : files)
        path += SettingsFile::suffix;
    return files;
}

} // namespace

SourcePackage::SourcePackage(const Project &project, const QString &packageName, const Relocation &moved)
    : name(packageName), folder(project.absolute(Project::sourceFolder(packageName)).toStdString())
{
    PackageWalk(project, *this, moved).run();
}

const SourceFile *SourcePackage::find(std::string_view path, const Platforms &platforms) const
{
    for (const SourceFile *file : family(ResourceName(path).family(platforms))) {
        if (file->path == path)
            return file;
    }
    return nullptr;
}

std::vector<const SourceFile *> SourcePackage::family(quint64 hash) const
{
    std::vector<const SourceFile *> members;
    for (int index = m_firstInFamily.find(files, hash); index >= 0; index = files[index].nextInFamily)
        members.push_back(&files[index]);
    return members;
}

std::vector<const SourceFile *> SourcePackage::lookUp(std::string_view key, quint64 seed) const
{
    std::call_once(m_namesIndexed, [this] {
        m_byName.reserve(qsizetype(files.size()) * 2);
        for (const SourceFile &file : files) {
            const std::string folded = foldCase(ResourceName(file.path).name);
            m_byName.insert(fingerprint(folded, FullName), indexOf(file));
            m_byName.insert(fingerprint(fileNameOf(folded), BaseName), indexOf(file));
        }
    });
    std::vector<const SourceFile *> found;
    for (auto [index, end] = std::as_const(m_byName).equal_range(fingerprint(foldCase(key), seed)); index != end;
         ++index)
        found.push_back(&files[*index]);
    std::ranges::sort(found);
    return found;
}

std::vector<const SourceFile *> SourcePackage::withName(std::string_view resourceName) const
{
    return lookUp(resourceName, FullName);
}

std::vector<const SourceFile *> SourcePackage::withBaseName(std::string_view baseName) const
{
    return lookUp(baseName, BaseName);
}

std::span<const SourceFile *const> SourcePackage::startingWith(std::string_view prefix) const
{
    std::call_once(m_pathsSorted, [this] {
        std::vector<std::pair<std::string, const SourceFile *>> sorted;
        sorted.reserve(files.size());
        for (const SourceFile &file : files)
            sorted.emplace_back(foldCase(file.path), &file);
        std::ranges::sort(sorted);
        for (const auto &[path, file] : sorted)
            m_byFoldedPath.push_back(file);
    });
    const std::string folded = foldCase(prefix);
    const auto start = [&](const SourceFile *file) { return foldCase(file->path).substr(0, folded.size()); };
    const auto found = std::ranges::equal_range(m_byFoldedPath, folded, {}, start);
    return {found.begin(), found.end()};
}

Result<SettingsStack> SourcePackage::settingsOf(const SourceFile &file, int platform, const ProcessorInfo &section,
                                                const Project &project) const
{
    std::vector<SettingsStack::Place> places;
    const auto add = [&](SettingLayer::Kind kind, const SettingsFiles &found) -> Result<void> {
        for (const auto &[path, settings] : found) {
            if (settings)
                KILN_TRY(*settings);
            places.push_back({kind, projectPath(path), settings ? &**settings : nullptr});
        }
        return {};
    };
    KILN_TRY(add(SettingLayer::Kind::Folder, folderSettings(*this, file)));
    KILN_TRY(add(SettingLayer::Kind::File, sidecarSettings(*this, file, platform, project)));
    const PipelineEntry *entry = project.pipeline.find(extensions[file.extension], platform, file.platforms != 0);
    return SettingsStack(project, section, entry, platform, places);
}

std::string SourcePackage::diskPath(const SourceFile &file) const
{
    const std::string path = m_diskPaths.value(indexOf(file), file.path);
    return disk::isAbsolute(path) ? path : folder + '/' + path;
}

QString SourcePackage::projectPath(std::string_view path) const
{
    return Project::sourcePath(name, toQString(path));
}

bool SourcePackage::isUnreadable(std::string_view path) const
{
    return std::ranges::any_of(m_unreadable, [&](const std::string &prefix) {
        return prefix.empty()
               || (path.starts_with(prefix) && (path.size() == prefix.size() || path[prefix.size()] == '/'));
    });
}

} // namespace kiln
