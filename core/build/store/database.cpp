#include "core/build/store/database.h"

#include "core/base/file_tree.h"
#include "core/base/ownership.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace kiln {
namespace {

std::string_view view(const QByteArray &bytes)
{
    return {bytes.data(), size_t(bytes.size())};
}

QByteArray copyOf(std::string_view bytes)
{
    return {bytes.data(), qsizetype(bytes.size())};
}

qint64 noteChecksum(const QByteArray &name, const QByteArray &value)
{
    return qint64(fingerprint(value, fingerprint(name)));
}

/// Ties a placement's columns together, so that a damaged row matches no file.
quint64 mixed(quint64 files, qint64 trace)
{
    return files ^ fingerprint(quint64(trace), 0);
}

quint64 fingerprintOf(const StoredTrace &trace)
{
    return fingerprint(quint64(trace.id), fingerprint(quint64(trace.madeAt), trace.key.stem));
}

} // namespace

void TargetRecord::count(const StoredTrace &trace)
{
    traceSum += fingerprintOf(trace);
    if (trace.hasReferences || trace.hasDiagnostics)
        withRemarks.insert(trace.key.stem);
}

void TargetRecord::discount(const StoredTrace &trace)
{
    traceSum -= fingerprintOf(trace);
    withRemarks.remove(trace.key.stem);
}

Database::Database(const QString &file, Sqlite::Mode mode)
    : m_file(file), m_sqlite(file, mode), m_isFrozen(mode == Sqlite::Mode::Frozen)
{}

Result<std::unique_ptr<Database>> Database::open(const QString &file, Access access, Drive drive, Diagnostics &warnings)
{
    using enum Sqlite::Mode;
    const bool mayWrite = access == Access::Write;
    const bool isLinked = isLink(file);
    if (mayWrite && isLinked)
        KILN_TRY(checkIsNoLink(file));
    std::unique_ptr<Database> database;
    const auto load = [&](const QString &path, Sqlite::Mode mode) {
        database.reset();
        database.reset(new Database(path, mode));
        if (mode == Shared)
            database->chooseJournal(access, drive);
        return database->load();
    };
    const bool isThere = mayWrite || (!isLinked && QFileInfo(file).size() > 0);
    auto loaded = load(isThere ? file : QString(), Shared);
    // Even to read through its log, SQLite must make files beside the database.
    if (!mayWrite && database->m_sqlite.isReadOnly())
        loaded = load(file, Frozen);
    if (database->isDamaged() || (!mayWrite && database->m_sqlite.isReadOnly())) {
        database.reset();
        if (mayWrite)
            warnings.append(setAside(file));
        loaded = load(mayWrite ? file : QString(), Shared);
    }
    KILN_TRY(loaded);
    return database;
}

void Database::chooseJournal(Access access, Drive drive)
{
    if (drive == Drive::Network) {
        // Alone with the file, SQLite takes in an earlier log without shared memory.
        m_sqlite.run("PRAGMA locking_mode = EXCLUSIVE");
        m_sqlite.run("PRAGMA journal_mode = DELETE");
        m_sqlite.run("PRAGMA locking_mode = NORMAL");
    } else if (access == Access::Write) {
        m_sqlite.run("PRAGMA journal_mode = WAL");
    }
}

Diagnostic Database::setAside(const QString &file)
{
    const std::string path = file.toStdString();
    (void)disk::rename(path, path + ".damaged");
    (void)disk::remove(path + "-wal");
    (void)disk::remove(path + "-shm");
    (void)disk::remove(path + "-journal");
    return makeWarning(Tr::tr("The build database was damaged, so Kiln set it aside and is building everything again. "
                              "No source was affected."),
                       file);
}

void Database::createTables()
{
    for (const char *statement : {
             "CREATE TABLE IF NOT EXISTS digests (key INTEGER PRIMARY KEY, digest BLOB)",
             "CREATE TABLE IF NOT EXISTS traces (id INTEGER PRIMARY KEY, used_at INTEGER, body BLOB)",
             "CREATE TABLE IF NOT EXISTS toolsets (id INTEGER PRIMARY KEY, body BLOB)",
             "CREATE TABLE IF NOT EXISTS targets (id INTEGER PRIMARY KEY, package BLOB, platform BLOB)",
             "CREATE TABLE IF NOT EXISTS placements (id INTEGER PRIMARY KEY, target INTEGER, trace INTEGER,"
             " files INTEGER, origin INTEGER)",
             "CREATE TABLE IF NOT EXISTS failures (target INTEGER, stem INTEGER, body BLOB, PRIMARY KEY (target, "
             "stem))",
             "CREATE TABLE IF NOT EXISTS notes (name BLOB PRIMARY KEY, value BLOB, checksum INTEGER)",
         })
        m_sqlite.write(statement);
    static_assert(schemaVersion == 1);
    m_sqlite.write("PRAGMA user_version = 1");
    (void)m_sqlite.commit();
}

Result<void> Database::load()
{
    // Losing the last commits to a power cut costs only their work, so commits need not wait for the disk.
    m_sqlite.run("PRAGMA synchronous = NORMAL");
    const qint64 version = m_sqlite.number("PRAGMA user_version");
    if (version > schemaVersion) {
        return makeError(
            Tr::tr("A newer Kiln made this database (schema version %1; this Kiln reads up to %2). Update Kiln, "
                   "or run \"kiln clean --cache\" to build from scratch.")
                .arg(version)
                .arg(schemaVersion),
            m_file);
    }
    if (version < schemaVersion)
        createTables();

    // One transaction, so that another Kiln's build cannot fall between two tables.
    m_sqlite.run("BEGIN");
    // Each page is read once, so none need be kept.
    m_sqlite.run("PRAGMA cache_size = 16");
    m_digests.load(m_sqlite);
    m_traces.load();
    QHash<qint64, TargetRecord *> byId;
    m_sqlite.run("SELECT id, package, platform FROM targets", {}, [&](Sqlite::Row row) {
        TargetRecord &target = m_targets[{toQString(row.bytes(1)), toQString(row.bytes(2))}];
        target.id = row.number(0);
        byId.insert(target.id, &target);
    });
    const qint64 placementCount = m_sqlite.number("SELECT count(*) FROM placements");
    for (TargetRecord *target : std::as_const(byId))
        target->placements.reserve(placementCount / byId.size());
    m_sqlite.run("SELECT id, target, trace, files, origin FROM placements", {}, [&](Sqlite::Row row) {
        TargetRecord *target = byId.value(row.number(1));
        if (TracePtr trace = target ? m_traces.claim(row.number(2)) : nullptr) {
            Placement &slot = target->placements[trace->key.stem];
            // A damaged row can name another row's trace.
            if (slot.trace)
                target->discount(*slot.trace);
            target->count(*trace);
            slot = {std::move(trace), mixed(quint64(row.number(3)), row.number(2)), row.number(0),
                    Origin(row.number(4))};
        }
    });
    m_sqlite.run("SELECT target, stem, body FROM failures", {}, [&](Sqlite::Row row) {
        Failure failure = Failure::fromRow(row.bytes(2));
        if (TargetRecord *target = byId.value(row.number(0)); target && hasErrors(failure.diagnostics))
            target->failures.insert(quint64(row.number(1)), std::make_shared<Failure>(std::move(failure)));
    });
    m_sqlite.run("SELECT name, value, checksum FROM notes", {}, [&](Sqlite::Row row) {
        if (noteChecksum(copyOf(row.bytes(0)), copyOf(row.bytes(1))) == row.number(2))
            m_notes.insert(copyOf(row.bytes(0)), copyOf(row.bytes(1)));
    });
    m_sqlite.run("PRAGMA cache_size = -2000");
    m_dataVersion = m_sqlite.number("PRAGMA data_version");
    m_inode = disk::status(m_file.toStdString()).stamp.inode;
    return m_sqlite.commit();
}

bool Database::isCurrent()
{
    return !m_file.isEmpty() && !m_isFrozen && disk::status(m_file.toStdString()).stamp.inode == m_inode
           && m_sqlite.number("PRAGMA data_version") == m_dataVersion && m_sqlite.check();
}

const TargetRecord &Database::target(const TargetName &name) const
{
    static const TargetRecord none;
    const auto found = m_targets.find(name);
    return found == m_targets.end() ? none : found->second;
}

TargetRecord &Database::writableTarget(const TargetName &name)
{
    TargetRecord &target = m_targets[name];
    if (target.id == 0) {
        m_sqlite.write("INSERT INTO targets (package, platform) VALUES (?, ?)",
                       {name.first.toStdString(), name.second.toStdString()});
        target.id = m_sqlite.lastRow();
    }
    return target;
}

void Database::place(const TargetName &name, Placement placement)
{
    TargetRecord &target = writableTarget(name);
    Placement &slot = target.placements[placement.trace->key.stem];
    m_traces.retain(placement.trace);
    const qint64 trace = placement.trace->id;
    const auto files = qint64(mixed(placement.files, trace));
    if (slot.trace) {
        m_traces.release(slot.trace);
        target.discount(*slot.trace);
        placement.row = slot.row;
        m_sqlite.write("UPDATE placements SET trace = ?, files = ?, origin = ? WHERE id = ?",
                       {trace, files, qint64(placement.origin), qint64(slot.row)});
    } else {
        m_sqlite.write("INSERT INTO placements (target, trace, files, origin) VALUES (?, ?, ?, ?)",
                       {target.id, trace, files, qint64(placement.origin)});
        placement.row = m_sqlite.lastRow();
    }
    target.count(*placement.trace);
    slot = std::move(placement);
}

void Database::unplace(const TargetName &name, quint64 stem)
{
    if (!target(name).placements.contains(stem))
        return;
    const Placement placement = m_targets[name].placements.take(stem);
    m_targets[name].discount(*placement.trace);
    m_traces.release(placement.trace);
    m_sqlite.write("DELETE FROM placements WHERE id = ?", {qint64(placement.row)});
}

void Database::setFailure(const TargetName &name, quint64 stem, const FailurePtr &failure)
{
    if (failure) {
        TargetRecord &record = writableTarget(name);
        record.failures.insert(stem, failure);
        m_sqlite.write("INSERT OR REPLACE INTO failures VALUES (?, ?, ?)",
                       {record.id, qint64(stem), view(failure->toRow())});
    } else if (target(name).failures.contains(stem)) {
        m_targets[name].failures.remove(stem);
        m_sqlite.write("DELETE FROM failures WHERE target = ? AND stem = ?", {m_targets[name].id, qint64(stem)});
    }
}

void Database::forgetTarget(const TargetName &name)
{
    const auto forgotten = m_targets.extract(name);
    if (!forgotten)
        return;
    for (const Placement &placement : std::as_const(forgotten.mapped().placements))
        m_traces.release(placement.trace);
    const qint64 id = forgotten.mapped().id;
    m_sqlite.write("DELETE FROM placements WHERE target = ?", {id});
    m_sqlite.write("DELETE FROM failures WHERE target = ?", {id});
    m_sqlite.write("DELETE FROM targets WHERE id = ?", {id});
}

QByteArray Database::note(const QByteArray &name) const
{
    const std::lock_guard lock(m_notesMutex);
    return m_notes.value(name);
}

void Database::setNote(const QByteArray &name, const QByteArray &value)
{
    const std::lock_guard lock(m_notesMutex);
    if (m_notes.value(name) == value)
        return;
    m_notes.insert(name, value);
    m_unsavedNotes.insert(name);
}

void Database::saveNotes()
{
    const std::lock_guard lock(m_notesMutex);
    for (const QByteArray &name : std::exchange(m_unsavedNotes, {})) {
        const QByteArray value = m_notes.value(name);
        if (value.isEmpty())
            m_sqlite.write("DELETE FROM notes WHERE name = ?", {view(name)});
        else
            m_sqlite.write("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)",
                           {view(name), view(value), noteChecksum(name, value)});
    }
}

} // namespace kiln
