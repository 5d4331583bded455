#pragma once

#include "core/build/store/records.h"

#include <QHash>

#include <mutex>
#include <ranges>

namespace kiln {

class Sqlite;

/// Every run that the database remembers, and which of them target folders hold. find() and add()
/// are safe on any thread; the rest belongs to the database's.
class TraceTable
{
public:
    struct Entry
    {
        qint64 id = 0;
        TracePtr trace;    ///< Null once it is forgotten.
        qint64 usedAt = 0; ///< When it last entered or left a target folder.
        int placements = 0;
        bool isSaved = true;
    };

    explicit TraceTable(Sqlite &sqlite) : m_sqlite(sqlite) {}

    /// The traces made for a key, newest first.
    [[nodiscard]] std::vector<TracePtr> find(const TraceKey &key);
    /// Remembers a run. It reaches the disk when it is first placed.
    TracePtr add(StoredTrace trace, const std::vector<Observation> &tools);

    void load();
    /// Counts a placement that was loaded, and gives its trace. Null if that was lost.
    TracePtr claim(qint64 id);
    void retain(const TracePtr &trace);
    void release(const TracePtr &trace);
    /// Only for a trace that no target folder holds.
    void remove(qint64 id);
    void removeUnusedToolsets();
    [[nodiscard]] auto entries() const
    {
        return m_entries | std::views::filter([](const Entry &entry) { return entry.trace != nullptr; });
    }

private:
    [[nodiscard]] std::vector<const Entry *> entriesFor(const TraceKey &key);
    /// Null for an id that this table never had.
    [[nodiscard]] Entry *entryOf(qint64 id);
    void index(const StoredTrace &trace);
    void erase(qint64 id);
    void forgetOldSiblings(const TraceKey &key);

    Sqlite &m_sqlite;
    std::mutex m_mutex;
    std::vector<Entry> m_entries;        ///< Sorted by id.
    QMultiHash<quint64, qint64> m_byKey; ///< Made after a few look-ups, since a small build is faster without it.
    bool m_isIndexed = false;
    int m_lookUps = 0;
    QHash<quint64, Toolset> m_toolsets;
    QHash<const void *, quint64> m_toolsetIds;
    QSet<quint64> m_unsavedToolsets;
    qint64 m_lastId = 0;
};

} // namespace kiln
