#pragma once

#include <kiln/package.h>

namespace kiln::runtime {

/// A resource that PackageStack::reload() found to be new, different or gone.
struct Change
{
    enum class Kind { Changed, Removed };

    Kind kind = Kind::Changed;
    std::string package;
    std::string name;
    std::string type;
    std::vector<std::string> tags;
};

/// Packages in layers. A resource replaces one in an earlier layer that has its name, its type and its
/// tags, the platform's tag aside.
///
/// Any number of threads may look up at once; push(), remove() and reload() need the stack to themselves.
class PackageStack
{
public:
    /// Adds a layer on top.
    void push(Package package);
    /// Takes out every layer of that name, which uncovers what it replaced. False if there is none.
    bool remove(std::string_view packageName);

    [[nodiscard]] std::span<const Package> layers() const { return m_layers; }
    /// Every resource that is not replaced.
    [[nodiscard]] std::span<const Resource *const> resources() const { return m_resources; }
    /// As Package::find(). Of several variants, the one with the fewest tags comes first.
    [[nodiscard]] const Resource *find(std::string_view name, std::string_view tag = {},
                                       std::string_view type = {}) const;
    [[nodiscard]] std::span<const Resource *const> findAll(std::string_view name, std::string_view tag = {}) const
    {
        return m_index.findAll(name, tag);
    }

    /// Opens again each target folder that a build has changed, and says what differs. After an error the
    /// stack is as it was. Pointers and bytes from a reopened layer end here, unless a copy of its Package is kept.
    Expected<std::vector<Change>> reload();

private:
    void rebuildIndex();

    std::vector<Package> m_layers;
    std::vector<const Resource *> m_resources;
    ResourceIndex m_index;
};

} // namespace kiln::runtime
