#pragma once

#include "core/base/files.h"

#include <atomic>
#include <shared_mutex>

namespace kiln {

class Sqlite;

/// Knows files' digests by their stamps, so that an unchanged file is not read again. Safe on any thread.
class FileDigests
{
public:
    /// A file as it was at one moment.
    struct Sighting
    {
        Digest digest;
        disk::Stamp stamp;
    };

    /// Stands for one state of one file. `folder` is a fingerprint of its folder's absolute path.
    [[nodiscard]] static quint64 keyOf(quint64 folder, std::string_view fileName, const disk::Stamp &stamp);

    [[nodiscard]] std::optional<Digest> known(quint64 key);
    /// The file as it is now, read only if need be. Nothing if it is absent, or not a file.
    Result<std::optional<Sighting>> look(const std::string &file);
    [[nodiscard]] qint64 filesHashed() const { return m_filesHashed; }

    [[nodiscard]] bool hasUnsaved() const { return !m_unsaved.empty(); }
    void load(Sqlite &sqlite);
    /// Writes what was learnt, and drops what has fallen out of use once there is much of it.
    void save(Sqlite &sqlite);

private:
    struct Entry
    {
        quint64 key = 0; ///< Zero for a free slot.
        Digest digest;
        bool isUsed = false;
    };

    /// The slot that has the key, or the free one that would get it.
    [[nodiscard]] Entry &slotOf(quint64 key);
    void insert(const Entry &entry);
    void rebuild(size_t room);

    std::shared_mutex m_mutex;
    /// Keys are hashes already, so open addressing finds one in a single read of memory, where QHash needs three.
    std::vector<Entry> m_slots = std::vector<Entry>(16);
    size_t m_count = 0;
    std::vector<quint64> m_unsaved;
    std::atomic<qint64> m_filesHashed = 0;
};

} // namespace kiln
