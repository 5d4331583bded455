#include "core/build/store/object_store.h"

#include "core/base/ownership.h"
#include "core/base/text.h"
#include "core/build/store/trace_table.h"

#include <QDir>

#include <set>

namespace kiln {
namespace {

/// Every build reads every trace, so old ones are bounded in number too.
qsizetype idleTraceLimit(qsizetype placed)
{
    return std::max<qsizetype>(20'000, placed / 2);
}

qsizetype countPlaced(const TraceTable &traces)
{
    return std::ranges::count_if(traces.entries(), [](const TraceTable::Entry &entry) { return entry.placements > 0; });
}

Result<void> removeObjects(const std::string &store, const std::set<Digest> &kept)
{
    removeTemporaries(toQString(store));
    Result<void> outcome;
    const auto visit = [&](std::string_view prefix, const disk::Status &status) {
        if (status.kind != disk::Kind::Folder || status.isLink)
            return;
        const std::string folder = store + '/' + std::string(prefix);
        const auto isUnwanted = [&](std::string_view name) {
            const auto digest = Digest::fromHex(toQString(name));
            return digest && name.starts_with(prefix) && !kept.contains(*digest);
        };
        (void)disk::listFolder(folder, isUnwanted, [&](std::string_view name, const disk::Status &) {
            if (auto removed = disk::remove(folder + '/' + std::string(name)); !removed)
                outcome = std::move(removed);
        });
    };
    KILN_TRY(disk::listFolder(store, [](std::string_view name) { return name.size() == 2; }, visit));
    return outcome;
}

} // namespace

std::string ObjectStore::fileOf(const Digest &digest) const
{
    const std::string hex = digest.hex();
    return m_folder + '/' + hex.substr(0, 2) + '/' + hex;
}

Result<Content> ObjectStore::add(const std::string &file, const Digest &except) const
{
    auto copy = AtomicFile::create(m_folder + "/object");
    KILN_TRY(copy);
    const auto content = streamFile(file, [&](QByteArrayView piece) { return copy->write(piece); });
    if (!content || content->digest == except)
        return content;
    const std::string stored = fileOf(content->digest);
    KILN_TRY(makeFolder(toQString(stored.substr(0, stored.rfind('/')))));
    KILN_TRY(copy->commitAs(stored, AtomicFile::Durability::Cached));
    return content;
}

bool ObjectStore::needsTrim(const TraceTable &traces, qint64 limit)
{
    qint64 bytes = 0;
    for (const TraceTable::Entry &entry : traces.entries())
        bytes += entry.trace->storedBytes;
    const qsizetype placed = countPlaced(traces);
    return bytes > limit || std::ranges::distance(traces.entries()) - placed > idleTraceLimit(placed);
}

void ObjectStore::trim(TraceTable &traces, qint64 limit) const
{
    std::vector<TraceTable::Entry> entries;
    std::ranges::copy(traces.entries(), std::back_inserter(entries));
    std::ranges::sort(entries, std::greater(), [](const TraceTable::Entry &entry) {
        return std::tuple(entry.placements > 0, entry.usedAt, entry.trace->id);
    });
    // Room is left, so that the very next build does not trim again.
    qsizetype idleRoom = idleTraceLimit(countPlaced(traces)) * 9 / 10;
    qint64 room = limit;
    std::set<Digest> kept;
    for (const TraceTable::Entry &entry : entries) {
        std::vector<Output> outputs = entry.trace->outputs();
        std::erase_if(outputs, [&](const Output &output) {
            return output.content.digest == entry.trace->key.source || kept.contains(output.content.digest);
        });
        qint64 bytes = 0;
        for (const Output &output : outputs)
            bytes += output.content.size;
        const bool isIdle = entry.placements == 0;
        if (bytes <= room && (!isIdle || idleRoom-- > 0)) {
            room -= bytes;
            for (const Output &output : outputs)
                kept.insert(output.content.digest);
        } else if (isIdle) {
            // Nothing older may stay in its stead.
            room = 0;
            traces.remove(entry.trace->id);
        }
    }
    traces.removeUnusedToolsets();

    // What cannot be deleted only takes room.
    (void)removeObjects(m_folder, kept);
}

Result<void> ObjectStore::clear() const
{
    KILN_TRY(removeObjects(m_folder, {}));
    const QDir folder(toQString(m_folder));
    for (const QString &name : folder.entryList({u"[0-9a-f][0-9a-f]"_s}, QDir::Dirs | QDir::NoSymLinks))
        folder.rmdir(name);
    const QStringList left = folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    return left == QStringList{toQString(ownFolderMark)} ? removeOwnFolder(folder.path()) : Result<void>();
}

} // namespace kiln
