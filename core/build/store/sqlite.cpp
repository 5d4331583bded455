#include "core/build/store/sqlite.h"

#include "core/base/files.h"

#include <QUrl>

#include <sqlite3.h>

namespace kiln {

qint64 Sqlite::Row::number(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::string_view Sqlite::Row::bytes(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
    return {data, size_t(sqlite3_column_bytes(m_statement, column))};
}

Sqlite::Sqlite(const QString &path, Mode mode) : m_path(path)
{
    constexpr int busyTimeoutMs = 10'000;
    const bool isFrozen = mode == Mode::Frozen;
    const QString file = path.isEmpty() ? u":memory:"_s : QString::fromStdU16String(nativePath(path).u16string());
    const QByteArray name = isFrozen ? "file:" + QUrl::toPercentEncoding(file) + "?immutable=1" : file.toUtf8();
    const int access = isFrozen ? SQLITE_OPEN_READONLY | SQLITE_OPEN_URI : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    accept(sqlite3_open_v2(name.constData(), &m_connection, access | SQLITE_OPEN_NOMUTEX,
                           disk::hasDrives ? "win32-longpath" : nullptr));
    sqlite3_busy_timeout(m_connection, busyTimeoutMs);
}

void Sqlite::close()
{
    for (const auto &[sql, statement] : std::exchange(m_statements, {}))
        sqlite3_finalize(statement);
    sqlite3_close(std::exchange(m_connection, nullptr));
    m_errorCode = SQLITE_MISUSE;
}

bool Sqlite::accept(int code)
{
    if (m_errorCode == SQLITE_OK && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        m_errorCode = code;
        m_errorText = QString::fromUtf8(sqlite3_errmsg(m_connection));
    }
    return m_errorCode == SQLITE_OK;
}

void Sqlite::run(const char *sql, std::initializer_list<Value> values, const std::function<void(Row)> &visit)
{
    sqlite3_stmt *&statement = m_statements[sql];
    if (m_errorCode != SQLITE_OK
        || (!statement && !accept(sqlite3_prepare_v2(m_connection, sql, -1, &statement, nullptr))))
        return;
    int index = 0;
    for (const Value &value : values) {
        if (const auto *bytes = std::get_if<std::string_view>(&value))
            accept(sqlite3_bind_blob64(statement, ++index, bytes->empty() ? "" : bytes->data(), bytes->size(),
                                       SQLITE_STATIC));
        else
            accept(sqlite3_bind_int64(statement, ++index, std::get<qint64>(value)));
    }
    int code = SQLITE_OK;
    while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
        if (visit)
            visit(Row(statement));
    }
    accept(code);
    sqlite3_reset(statement);
}

qint64 Sqlite::number(const char *sql)
{
    qint64 value = 0;
    run(sql, {}, [&](Row row) { value = row.number(0); });
    return value;
}

void Sqlite::write(const char *sql, std::initializer_list<Value> values)
{
    if (m_errorCode == SQLITE_OK && sqlite3_get_autocommit(m_connection))
        run("BEGIN IMMEDIATE");
    run(sql, values);
}

Result<void> Sqlite::commit()
{
    if (m_errorCode == SQLITE_OK && !sqlite3_get_autocommit(m_connection))
        run("COMMIT");
    return check();
}

Result<void> Sqlite::check() const
{
    if (m_errorCode == SQLITE_OK)
        return {};
    if (m_errorCode == SQLITE_BUSY || m_errorCode == SQLITE_LOCKED || m_errorCode == SQLITE_PROTOCOL)
        return makeError(Tr::tr("Another program has locked the build database. Close it, and try again."), m_path);
    if (m_errorCode == SQLITE_READONLY)
        return makeError(Tr::tr("The build database is read-only. Check the permissions of it and its folder."),
                         m_path);
    return makeError(Tr::tr("Cannot use the build database: %1. Check that the disk has free space and that the "
                            "folder is writable.")
                         .arg(m_errorText),
                     m_path);
}

bool Sqlite::isReadOnly() const
{
    // The last is what locking a file gives that could be opened only for reading.
    return m_errorCode == SQLITE_READONLY || m_errorCode == SQLITE_CANTOPEN || m_errorCode == SQLITE_IOERR;
}

bool Sqlite::isDamaged() const
{
    // Our statements are sound, so a plain error means a missing table, and a broken constraint a lost row.
    return m_errorCode == SQLITE_CORRUPT || m_errorCode == SQLITE_NOTADB || m_errorCode == SQLITE_ERROR
           || m_errorCode == SQLITE_CONSTRAINT;
}

qint64 Sqlite::lastRow() const
{
    return sqlite3_last_insert_rowid(m_connection);
}

qint64 Sqlite::rowsWritten() const
{
    return sqlite3_total_changes64(m_connection);
}

} // namespace kiln
