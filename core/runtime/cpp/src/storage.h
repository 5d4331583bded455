#pragma once

#include "files.h"

#include <memory>

namespace kiln::runtime {

inline constexpr const char *manifestName = "package.manifest";
inline constexpr const char *indexName = "package.index";

/// Where a package's files are: an archive or a folder. Bytes stay valid as long as it lives. Safe on any thread.
class Storage
{
public:
    /// `owner`, if it is not empty, is what keeps `archive` alive.
    static Expected<std::unique_ptr<Storage>> forArchive(Bytes archive, MappedFile owner = {});
    static std::unique_ptr<Storage> forFolder(const std::filesystem::path &folder);

    virtual ~Storage() = default;

    /// Whether a manifest may name this file. It does not touch the disk.
    [[nodiscard]] virtual bool accepts(const std::string &name) const = 0;
    [[nodiscard]] virtual Expected<Bytes> read(const std::string &name) const = 0;
    /// The whole archive; nothing for a folder.
    [[nodiscard]] virtual Bytes archive() const { return {}; }
    [[nodiscard]] virtual bool isOutdated() const { return false; }
};

} // namespace kiln::runtime
