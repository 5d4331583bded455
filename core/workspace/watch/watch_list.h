#pragma once

#include "core/base/disk.h"

#include <functional>
#include <set>
#include <string>

namespace kiln {

/// The paths whose changes matter to a project. All are absolute.
class WatchList
{
public:
    enum class Entry { Folder, File, Link }; ///< A link to a folder counts as a folder.
    using Visit = std::function<void(const std::string &path, Entry entry)>;

    /// Starts with the project's configuration, its packages, its processors and its profiles.
    explicit WatchList(const std::string &root = {});

    /// Adds a file or a folder that a build read or looked for, unless a tree has it or Kiln writes it.
    void addInput(const std::string &path);

    /// The folders that are watched to any depth. They need not exist.
    [[nodiscard]] std::vector<std::string> trees() const { return {m_packages, m_processors, m_profiles}; }
    [[nodiscard]] const std::string &packagesFolder() const { return m_packages; }
    /// Whether it is one of those, or lies in one and matters.
    [[nodiscard]] bool isInTree(std::string_view path, bool isFolder = false) const;
    /// The rest. They need not exist; of a folder, only the names in it matter.
    [[nodiscard]] const std::set<std::string> &singles() const { return m_singles; }

    /// Whether an entry of a folder in a tree matters, as target folders and editors' litter do not.
    [[nodiscard]] bool matters(std::string_view folder, std::string_view name, bool isFolder) const;
    /// Visits a folder in a tree, and then what matters below it. It follows links, but not loops.
    void walk(const std::string &folder, const Visit &visit) const;

    bool operator==(const WatchList &) const = default;

private:
    void walk(const std::string &folder, const Visit &visit, std::vector<disk::Identity> &ancestors) const;

    std::string m_packages;
    std::string m_processors;
    std::string m_profiles;
    std::string m_database;
    std::set<std::string> m_singles;
};

} // namespace kiln
