#include "core/workspace/watch/watch_list.h"

#include "core/project/resource_name.h"

#include <filesystem>

namespace kiln {
namespace {

bool isBelow(std::string_view path, std::string_view folder)
{
    return path.size() > folder.size() && path.starts_with(folder) && path[folder.size()] == '/';
}

std::string_view folderOf(std::string_view path)
{
    return path.substr(0, path.rfind('/'));
}

} // namespace

WatchList::WatchList(const std::string &root)
    : m_packages(root + "/packages"), m_processors(root + "/processors"), m_profiles(root + "/profiles"),
      m_database(root + "/database"), m_singles{m_packages,
                                                m_processors,
                                                m_profiles,
                                                root + "/pipeline.json",
                                                root + "/platform.json",
                                                root + "/publish.json",
                                                root + "/serve.json"}
{}

void WatchList::addInput(const std::string &path)
{
    const size_t packageEnd = path.find('/', m_packages.size() + 1);
    const bool isOutput =
        isBelow(path, m_packages) && std::string_view(path).substr(0, packageEnd).ends_with(".target");
    if (disk::isAbsolute(path) && !isOutput && !isBelow(path, m_database) && !isInTree(path))
        m_singles.insert(path);
}

bool WatchList::isInTree(std::string_view path, bool isFolder) const
{
    for (; isBelow(path, m_packages) || isBelow(path, m_processors) || isBelow(path, m_profiles); isFolder = true) {
        if (!matters(folderOf(path), fileNameOf(path), isFolder))
            return false;
        path = folderOf(path);
    }
    return path == m_packages || path == m_processors || path == m_profiles;
}

bool WatchList::matters(std::string_view folder, std::string_view name, bool isFolder) const
{
    if (folder == m_packages)
        return name.ends_with(".source");
    return !isLitter(name, isFolder);
}

void WatchList::walk(const std::string &folder, const Visit &visit) const
{
    std::vector<disk::Identity> ancestors = disk::foldersAbove(folder);
    walk(folder, visit, ancestors);
}

void WatchList::walk(const std::string &folder, const Visit &visit, std::vector<disk::Identity> &ancestors) const
{
    const disk::Status status = disk::status(folder);
    const disk::Identity identity(status.device, status.stamp.inode);
    if (status.kind != disk::Kind::Folder || std::ranges::find(ancestors, identity) != ancestors.end())
        return;
    visit(folder, Entry::Folder);
    ancestors.push_back(identity);
    // These entries know their kinds from the listing, which spares a look at every file.
    std::error_code error, ignored;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string path = entry->path().generic_string();
        const bool isFolder = entry->is_directory(ignored);
        if (!matters(folder, fileNameOf(path), isFolder))
            continue;
        if (isFolder)
            walk(path, visit, ancestors);
        else
            visit(path, entry->is_symlink(ignored) ? Entry::Link : Entry::File);
    }
    ancestors.pop_back();
}

} // namespace kiln
