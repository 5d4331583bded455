#pragma once

#include "core/base/disk.h"
#include "core/build/scan/project_bounds.h"
#include "core/build/scan/source_package.h"

namespace kiln {

/// Fills a SourcePackage from the disk. What cannot be walked costs a warning, and the rest goes on.
class PackageWalk
{
public:
    PackageWalk(const Project &project, SourcePackage &package, const Relocation &moved)
        : m_project(project), m_package(package), m_moved(moved), m_bounds(project)
    {}
    void run();

private:
    /// A path within the package, as Kiln knows it and as the disk spells it.
    struct Place
    {
        std::string path;
        std::string onDisk; ///< Absolute for what a move is yet to bring here.
    };

    struct Entry
    {
        std::string name;
        disk::Status status;
        std::string origin; ///< Where it is until a move brings it here.
    };

    void pretendMoves(const Place &folder, std::vector<Entry> &entries) const;

    void walk(const Place &folder, int scope);
    [[nodiscard]] bool mayFollow(const Place &link);
    void enter(const Place &folder, const disk::Status &status, int scope);
    void addFile(Place place, quint64 stampKey, qint64 size, int scope);
    [[nodiscard]] Result<SettingsFile> loadSettings(const Place &file) const;
    void checkTags(const ResourceName &name, std::string_view path);
    void linkFamilies();
    void warn(const QString &message, std::string_view path);

    const Project &m_project;
    SourcePackage &m_package;
    const Relocation &m_moved;
    ProjectBounds m_bounds;
    std::vector<disk::Identity> m_ancestors;
    std::map<std::string, int, std::less<>> m_extensions;
    std::map<std::string, QString, std::less<>> m_mistypedTags;
};

} // namespace kiln
