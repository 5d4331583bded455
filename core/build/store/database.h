#pragma once

#include "core/build/store/file_digests.h"
#include "core/build/store/sqlite.h"
#include "core/build/store/trace_table.h"

#include <map>

namespace kiln {

/// What the database knows about one target folder. Resources go by their stems.
struct TargetRecord
{
    qint64 id = 0;
    QHash<quint64, Placement> placements;
    QHash<quint64, FailurePtr> failures;
    // These two spare an idle build from visiting every trace.
    QSet<quint64> withRemarks; ///< The placements that have references or warnings.
    quint64 traceSum = 0;      ///< Changes whenever a placement's trace does.

    /// Keeps those in step with `placements`.
    void count(const StoredTrace &trace);
    void discount(const StoredTrace &trace);
};

/// The build database: read once into memory, and written through. Everything in it can be made
/// again from the sources. It belongs to one thread at a time, apart from what its tables say.
class Database
{
public:
    static constexpr int schemaVersion = 1;

    enum class Access {
        Read,  ///< Creates and repairs nothing. A missing or damaged file reads as an empty database.
        Write, ///< The caller holds the project's lock. A damaged file is set aside, with a warning.
    };

    /// A package, and a platform.
    using TargetName = std::pair<QString, QString>;

    /// SQLite's write-ahead log needs memory that all users share, which machines on a network do not.
    enum class Drive { Local, Network };

    static Result<std::unique_ptr<Database>> open(const QString &file, Access access, Drive drive,
                                                  Diagnostics &warnings);
    /// Moves a damaged file out of the way, and gives the warning to show.
    static Diagnostic setAside(const QString &file);

    /// Whether this still is what the file holds, so that it need not be read again.
    [[nodiscard]] bool isCurrent();
    [[nodiscard]] bool isDamaged() const { return m_sqlite.isDamaged(); }
    [[nodiscard]] qint64 rowsWritten() const { return m_sqlite.rowsWritten(); }
    /// Makes the changes so far last. After an error, this object is of no further use.
    Result<void> commit() { return m_sqlite.commit(); }

    /// Lets go of the file, and frees nothing.
    void closeFile() { m_sqlite.close(); }

    [[nodiscard]] FileDigests &digests() { return m_digests; }
    void saveDigests() { m_digests.save(m_sqlite); }
    [[nodiscard]] TraceTable &traces() { return m_traces; }

    [[nodiscard]] const std::map<TargetName, TargetRecord> &targets() const { return m_targets; }
    /// Empty for a target that has never been built.
    [[nodiscard]] const TargetRecord &target(const TargetName &name) const;
    void place(const TargetName &name, Placement placement);
    void unplace(const TargetName &name, quint64 stem);
    /// Null clears it.
    void setFailure(const TargetName &name, quint64 stem, const FailurePtr &failure);
    void forgetTarget(const TargetName &name);

    /// Small facts by name: recipes, listings, archives. An empty value is none. Safe on any thread,
    /// and written by saveNotes().
    [[nodiscard]] QByteArray note(const QByteArray &name) const;
    void setNote(const QByteArray &name, const QByteArray &value);
    void saveNotes();

private:
    Database(const QString &file, Sqlite::Mode mode);
    void chooseJournal(Access access, Drive drive);
    Result<void> load();
    void createTables();
    TargetRecord &writableTarget(const TargetName &name);

    QString m_file;
    Sqlite m_sqlite;
    bool m_isFrozen;
    qint64 m_dataVersion = 0;
    quint64 m_inode = 0;
    FileDigests m_digests;
    TraceTable m_traces{m_sqlite};
    std::map<TargetName, TargetRecord> m_targets;
    mutable std::mutex m_notesMutex;
    QHash<QByteArray, QByteArray> m_notes;
    QSet<QByteArray> m_unsavedNotes;
};

} // namespace kiln
