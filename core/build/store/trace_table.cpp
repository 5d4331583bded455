#include "core/build/store/trace_table.h"

#include "core/build/store/sqlite.h"

#include <QDateTime>

namespace kiln {

void TraceTable::load()
{
    m_sqlite.run("SELECT body FROM toolsets", {}, [&](Sqlite::Row row) {
        const quint64 id = fingerprint(row.bytes(0));
        m_toolsets.insert(id, std::make_shared<std::vector<Observation>>(unpackObservations(row.bytes(0))));
        m_toolsetIds.insert(m_toolsets[id].get(), id);
    });
    constexpr size_t roomForABuild = 1000;
    m_entries.reserve(size_t(m_sqlite.number("SELECT count(*) FROM traces")) + roomForABuild);
    // Many traces share one allocation, which lasts as long as any of them.
    constexpr size_t blockSize = 256;
    std::shared_ptr<std::vector<StoredTrace>> block;
    m_sqlite.run("SELECT id, used_at, body FROM traces ORDER BY id", {}, [&](Sqlite::Row row) {
        quint64 toolset = 0;
        auto trace = StoredTrace::fromRow(row.bytes(2), toolset);
        // Only a damaged file has its rows out of order.
        const bool isInOrder = row.number(0) > m_lastId;
        m_lastId = std::max(m_lastId, row.number(0));
        if (!trace || !isInOrder || (toolset != 0 && !m_toolsets.contains(toolset)))
            return;
        trace->id = row.number(0);
        trace->tools = m_toolsets.value(toolset);
        if (!block || block->size() == blockSize) {
            block = std::make_shared<std::vector<StoredTrace>>();
            block->reserve(blockSize);
        }
        m_entries.push_back({m_lastId, TracePtr(block, &block->emplace_back(std::move(*trace))), row.number(1)});
    });
}

TraceTable::Entry *TraceTable::entryOf(qint64 id)
{
    const auto found = std::ranges::lower_bound(m_entries, id, {}, &Entry::id);
    return found != m_entries.end() && found->id == id ? &*found : nullptr;
}

void TraceTable::index(const StoredTrace &trace)
{
    if (m_isIndexed)
        m_byKey.insert(trace.key.hash(), trace.id);
}

std::vector<const TraceTable::Entry *> TraceTable::entriesFor(const TraceKey &key)
{
    // Making the index takes about as long as this many scans.
    constexpr int maxScans = 10;
    if (!m_isIndexed && ++m_lookUps > maxScans) {
        m_isIndexed = true;
        m_byKey.reserve(std::ssize(m_entries));
        for (const Entry &entry : entries())
            index(*entry.trace);
    }
    std::vector<const Entry *> found;
    const auto consider = [&](const Entry &entry) {
        if (entry.trace->key == key)
            found.push_back(&entry);
    };
    if (!m_isIndexed)
        std::ranges::for_each(entries(), consider);
    for (auto [id, end] = std::as_const(m_byKey).equal_range(key.hash()); id != end; ++id)
        consider(*entryOf(*id));
    return found;
}

std::vector<TracePtr> TraceTable::find(const TraceKey &key)
{
    const std::lock_guard lock(m_mutex);
    std::vector<TracePtr> found;
    for (const Entry *entry : entriesFor(key))
        found.push_back(entry->trace);
    std::ranges::sort(found, std::greater(), &StoredTrace::id);
    return found;
}

TracePtr TraceTable::add(StoredTrace trace, const std::vector<Observation> &tools)
{
    const quint64 toolset = tools.empty() ? 0 : fingerprint(packObservations(tools));
    const std::lock_guard lock(m_mutex);
    if (toolset != 0 && !m_toolsets.contains(toolset)) {
        m_toolsets.insert(toolset, std::make_shared<std::vector<Observation>>(tools));
        m_toolsetIds.insert(m_toolsets[toolset].get(), toolset);
        m_unsavedToolsets.insert(toolset);
    }
    trace.tools = m_toolsets.value(toolset);
    trace.id = ++m_lastId;
    const auto added = std::make_shared<const StoredTrace>(std::move(trace));
    m_entries.push_back({.id = added->id, .trace = added, .usedAt = added->madeAt, .isSaved = false});
    index(*added);
    return added;
}

TracePtr TraceTable::claim(qint64 id)
{
    Entry *entry = entryOf(id);
    if (!entry)
        return nullptr;
    ++entry->placements;
    return entry->trace;
}

void TraceTable::retain(const TracePtr &trace)
{
    const std::lock_guard lock(m_mutex);
    Entry &entry = *entryOf(trace->id);
    // A job may have found it just before it was forgotten.
    if (!entry.trace) {
        entry = {.id = trace->id, .trace = trace, .isSaved = false};
        index(*trace);
    }
    if (entry.placements++ > 0)
        return;
    entry.usedAt = QDateTime::currentMSecsSinceEpoch();
    if (std::exchange(entry.isSaved, true)) {
        m_sqlite.write("UPDATE traces SET used_at = ? WHERE id = ?", {entry.usedAt, trace->id});
        return;
    }
    const quint64 toolset = m_toolsetIds.value(trace->tools.get());
    if (m_unsavedToolsets.remove(toolset))
        m_sqlite.write("INSERT OR REPLACE INTO toolsets VALUES (?, ?)",
                       {qint64(toolset), packObservations(*trace->tools)});
    m_sqlite.write("INSERT OR REPLACE INTO traces VALUES (?, ?, ?)", {trace->id, entry.usedAt, trace->toRow(toolset)});
}

void TraceTable::release(const TracePtr &trace)
{
    const std::lock_guard lock(m_mutex);
    Entry &entry = *entryOf(trace->id);
    if (--entry.placements > 0)
        return;
    entry.usedAt = QDateTime::currentMSecsSinceEpoch();
    m_sqlite.write("UPDATE traces SET used_at = ? WHERE id = ?", {entry.usedAt, trace->id});
    forgetOldSiblings(trace->key);
}

void TraceTable::forgetOldSiblings(const TraceKey &key)
{
    // Each edit of an included file leaves another trace under the same key.
    constexpr size_t keptForEachKey = 16;
    std::vector<std::pair<qint64, qint64>> idle;
    for (const Entry *entry : entriesFor(key)) {
        if (entry->placements == 0 && entry->isSaved)
            idle.emplace_back(entry->usedAt, entry->trace->id);
    }
    if (idle.size() > keptForEachKey)
        erase(std::ranges::min(idle).second);
}

void TraceTable::remove(qint64 id)
{
    const std::lock_guard lock(m_mutex);
    erase(id);
}

void TraceTable::erase(qint64 id)
{
    m_byKey.remove(std::exchange(entryOf(id)->trace, nullptr)->key.hash(), id);
    m_sqlite.write("DELETE FROM traces WHERE id = ?", {id});
}

void TraceTable::removeUnusedToolsets()
{
    const std::lock_guard lock(m_mutex);
    auto unused = m_toolsetIds;
    for (const Entry &entry : entries())
        unused.remove(entry.trace->tools.get());
    for (const auto &[address, id] : unused.asKeyValueRange()) {
        m_sqlite.write("DELETE FROM toolsets WHERE id = ?", {qint64(id)});
        m_toolsetIds.remove(address);
        m_toolsets.remove(id);
    }
}

} // namespace kiln
