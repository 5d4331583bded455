#include "storage.h"

#include <kiln/tar.h>

#include <mutex>
#include <unordered_map>

namespace kiln::runtime {

namespace {

class ArchiveStorage final : public Storage
{
public:
    ArchiveStorage(Bytes archive, std::vector<tar::Member> members, MappedFile owner)
        : m_owner(std::move(owner)), m_archive(archive)
    {
        m_members.reserve(members.size());
        for (tar::Member &member : members)
            m_members[std::move(member.name)] = member.data;
    }

    bool accepts(const std::string &name) const override { return m_members.contains(name); }
    Bytes archive() const override { return m_archive; }

    Expected<Bytes> read(const std::string &name) const override
    {
        const auto found = m_members.find(name);
        if (found == m_members.end())
            return Error{"the archive has no " + name};
        return found->second;
    }

private:
    MappedFile m_owner;
    Bytes m_archive;
    std::unordered_map<std::string, Bytes> m_members;
};

/// Copies files and does not map them: a build must stay free to replace them, and a process may hold fewer
/// mappings than a folder has files.
class FolderStorage final : public Storage
{
public:
    explicit FolderStorage(std::filesystem::path folder) : m_folder(std::move(folder))
    {
        // Now, while it still describes the same build as the manifest that is read next.
        (void)read(indexName);
    }

    bool accepts(const std::string &name) const override
    {
        constexpr std::string_view forbidden("\\:\0", 3);
        return !name.empty() && name.front() != '/' && name.find_first_of(forbidden) == name.npos
               && ("/" + name + "/").find("/../") == name.npos;
    }

    Expected<Bytes> read(const std::string &name) const override
    {
        if (const auto bytes = kept(name))
            return *bytes;
        auto bytes = readFile(m_folder / std::u8string(name.begin(), name.end()));
        if (!bytes)
            return bytes.error().in(name);
        const std::scoped_lock lock(m_mutex);
        return asBytes(m_files.try_emplace(name, std::move(*bytes)).first->second);
    }

    bool isOutdated() const override { return differsFromDisk(indexName) || differsFromDisk(manifestName); }

private:
    std::optional<Bytes> kept(const std::string &name) const
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_files.find(name);
        return found == m_files.end() ? std::nullopt : std::optional(asBytes(found->second));
    }

    bool differsFromDisk(const std::string &name) const
    {
        const auto before = kept(name);
        const auto now = readFile(m_folder / name);
        return before && now ? asText(*before) != *now : bool(before) != bool(now);
    }

    std::filesystem::path m_folder;
    mutable std::mutex m_mutex;
    mutable std::unordered_map<std::string, std::string> m_files;
};

} // namespace

Expected<std::unique_ptr<Storage>> Storage::forArchive(Bytes archive, MappedFile owner)
{
    auto members = tar::readMembers(archive);
    if (!members)
        return members.error();
    return {std::make_unique<ArchiveStorage>(archive, std::move(*members), std::move(owner))};
}

std::unique_ptr<Storage> Storage::forFolder(const std::filesystem::path &folder)
{
    return std::make_unique<FolderStorage>(folder);
}

} // namespace kiln::runtime
