#pragma once

#include <kiln/bytes.h>
#include <kiln/expected.h>

#include <unordered_map>
#include <vector>

namespace kiln::runtime {

class Storage;

/// One of a resource's files. Valid for as long as a copy of its Package lives. Safe on any thread.
class DataFile
{
public:
    DataFile(std::string name, const Storage &storage) : m_name(std::move(name)), m_storage(&storage) {}

    [[nodiscard]] const std::string &name() const { return m_name; }
    /// From an archive, a view into it, which cannot fail. From a target folder, the file is read on
    /// first use and then kept.
    [[nodiscard]] Expected<Bytes> read() const;

private:
    std::string m_name;
    const Storage *m_storage;
};

/// An entry of package.manifest.
struct Resource
{
    std::string name;
    std::string type;
    std::vector<std::string> tags;
    std::vector<DataFile> files;

    [[nodiscard]] bool hasTag(std::string_view tag) const;
    /// The first file whose name ends in `suffix`, such as ".json" or ".fr.json"; null if none does.
    [[nodiscard]] const DataFile *file(std::string_view suffix = {}) const;
    /// That file's bytes.
    [[nodiscard]] Expected<Bytes> read(std::string_view suffix = {}) const;
};

/// Finds resources by name and tag with one hash look-up. It points at them and does not own them.
class ResourceIndex
{
public:
    void add(const Resource &resource);

    /// Those of that name, in the order in which they were added; with a tag, only those that carry it.
    [[nodiscard]] std::span<const Resource *const> findAll(std::string_view name, std::string_view tag = {}) const;
    /// The first of findAll(); with a type, the first of that type. The name may end in `[.tag…][.type]`.
    /// Null if there is none.
    [[nodiscard]] const Resource *find(std::string_view name, std::string_view tag = {},
                                       std::string_view type = {}) const;

private:
    using Key = std::pair<std::string_view, std::string_view>;
    struct Hash
    {
        size_t operator()(const Key &key) const;
    };

    std::unordered_map<Key, std::vector<const Resource *>, Hash> m_resources;
};

} // namespace kiln::runtime
