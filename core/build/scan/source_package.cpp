#include "core/build/scan/source_package.h"

#include "core/base/digest.h"
#include "core/base/text.h"
#include "core/build/scan/package_walk.h"

namespace kiln {
namespace {

enum NameKind : quint64 { FullName, BaseName };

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
    for (int index = firstInFamily.value(hash, -1); index >= 0; index = files[index].nextInFamily)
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

std::string SourcePackage::diskPath(const SourceFile &file) const
{
    const std::string path = m_diskPaths.value(indexOf(file), file.path);
    return path.starts_with('/') ? path : folder + '/' + path;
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
