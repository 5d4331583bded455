#pragma once

#include "core/base/files.h"

namespace kiln {

class TraceTable;

/// Built files, named by their content. Nothing in it is trusted: readers check the digest of what
/// they copy out. Safe on any thread, apart from trim().
class ObjectStore
{
public:
    static constexpr qint64 defaultLimit = 10'000'000'000;

    /// The folder must exist.
    explicit ObjectStore(const QString &folder) : m_folder(folder.toStdString()) {}

    [[nodiscard]] std::string fileOf(const Digest &digest) const;
    /// Stores a copy of the file, unless its digest is `except`.
    Result<Content> add(const std::string &file, const Digest &except = {}) const;

    /// Whether trim() would find something to evict. It does not touch the disk.
    [[nodiscard]] static bool needsTrim(const TraceTable &traces, qint64 limit);
    /// Evicts the least recently used results until the rest fit in `limit` bytes, and deletes the
    /// files that no trace names. Results in target folders go last.
    void trim(TraceTable &traces, qint64 limit) const;
    /// Deletes every stored file.
    Result<void> clear() const;

private:
    std::string m_folder;
};

} // namespace kiln
