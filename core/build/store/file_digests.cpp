#include "core/build/store/file_digests.h"

#include "core/build/store/sqlite.h"

#include <QThread>

namespace kiln {
namespace {

constexpr qint64 second = 1'000'000'000;

/// Waits, if that is brief, until any further write would change the stamp. Gives whether it would.
bool waitUntilSettled(const disk::Stamp &stamp)
{
    // Stamps in whole seconds come from file systems such as FAT, whose clock ticks every two.
    if (stamp.changed % second == 0)
        return disk::now() > stamp.changed + 2 * second;
    constexpr qint64 longestWait = second / 40;
    while (disk::now() <= stamp.changed) {
        if (stamp.changed - disk::now() > longestWait)
            return false;
        QThread::msleep(1);
    }
    return true;
}

quint64 keyOfPath(std::string_view file, const disk::Stamp &stamp)
{
    const size_t slash = file.rfind('/');
    return FileDigests::keyOf(fingerprint(file.substr(0, slash)), file.substr(slash + 1), stamp);
}

/// A row's key is mixed with its digest, so that a damaged row matches no file.
qint64 mixed(quint64 key, const Digest &digest)
{
    return qint64(key ^ fingerprint(digest.view()));
}

} // namespace

quint64 FileDigests::keyOf(quint64 folder, std::string_view fileName, const disk::Stamp &stamp)
{
    return fingerprint(stamp.fingerprint(), fingerprint(fileName, folder));
}

FileDigests::Entry &FileDigests::slotOf(quint64 key)
{
    auto index = size_t((key >> 32) * m_slots.size() >> 32);
    while (m_slots[index].key != key && m_slots[index].key != 0)
        index = index + 1 == m_slots.size() ? 0 : index + 1;
    return m_slots[index];
}

void FileDigests::rebuild(size_t room)
{
    m_count = 0;
    for (const Entry &entry : std::exchange(m_slots, std::vector<Entry>(room * 4 / 3 + 16)))
        insert(entry);
}

void FileDigests::insert(const Entry &entry)
{
    if (entry.key == 0)
        return;
    if (m_count * 5 >= m_slots.size() * 4)
        rebuild(m_count * 2);
    m_count += std::exchange(slotOf(entry.key), entry).key == 0;
}

std::optional<Digest> FileDigests::known(quint64 key)
{
    const std::shared_lock lock(m_mutex);
    Entry &found = slotOf(key);
    if (found.key == 0)
        return std::nullopt;
    std::atomic_ref(found.isUsed).store(true, std::memory_order_relaxed);
    return found.digest;
}

Result<std::optional<FileDigests::Sighting>> FileDigests::look(const std::string &file)
{
    const disk::Status status = disk::status(file);
    if (status.kind != disk::Kind::File && status.kind != disk::Kind::Unreadable)
        return std::nullopt;
    const quint64 key = keyOfPath(file, status.stamp);
    if (const auto digest = known(key))
        return Sighting{*digest, status.stamp};

    const bool isSettled = waitUntilSettled(status.stamp);
    auto opened = disk::File::open(file);
    KILN_TRY(opened);
    const auto content = streamFile(*opened);
    KILN_TRY(content);
    ++m_filesHashed;
    if (isSettled && opened->stamp() == status.stamp) {
        const std::lock_guard lock(m_mutex);
        insert({key, content->digest, true});
        m_unsaved.push_back(key);
    }
    return Sighting{content->digest, status.stamp};
}

void FileDigests::load(Sqlite &sqlite)
{
    rebuild(size_t(sqlite.number("SELECT count(*) FROM digests")));
    sqlite.run("SELECT key, digest FROM digests", {}, [&](Sqlite::Row row) {
        Digest digest;
        std::ranges::copy(row.bytes(1).substr(0, digest.bytes.size()), digest.bytes.begin());
        insert({quint64(mixed(quint64(row.number(0)), digest)), digest});
    });
}

void FileDigests::save(Sqlite &sqlite)
{
    constexpr size_t toleratedUnused = 1000;
    const std::lock_guard lock(m_mutex);
    if (m_unsaved.empty())
        return;
    // In key order, SQLite touches each page once.
    std::vector<std::pair<qint64, Digest>> rows;
    rows.reserve(m_unsaved.size());
    for (const quint64 key : std::exchange(m_unsaved, {}))
        rows.emplace_back(mixed(key, slotOf(key).digest), slotOf(key).digest);
    std::ranges::sort(rows);
    for (const auto &[key, digest] : rows)
        sqlite.write("INSERT OR REPLACE INTO digests VALUES (?, ?)", {key, std::string_view(digest.view())});

    const auto used = size_t(std::ranges::count_if(m_slots, &Entry::isUsed));
    if (m_count - used <= used + toleratedUnused)
        return;
    for (Entry &entry : m_slots) {
        if (entry.key != 0 && !std::exchange(entry.isUsed, false))
            sqlite.write("DELETE FROM digests WHERE key = ?", {mixed(std::exchange(entry.key, 0), entry.digest)});
    }
    rebuild(used);
}

} // namespace kiln
