#pragma once

#include "core/base/result.h"

#include <functional>
#include <string_view>
#include <unordered_map>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace kiln {

/// A SQLite connection. Its first error sticks: later calls do nothing, and check() gives it. So
/// callers write their steps plainly and ask once. Use it from one thread at a time.
class Sqlite
{
public:
    using Value = std::variant<qint64, std::string_view>;

    class Row
    {
    public:
        explicit Row(sqlite3_stmt *statement) : m_statement(statement) {}
        [[nodiscard]] qint64 number(int column) const;
        /// Valid until the next row.
        [[nodiscard]] std::string_view bytes(int column) const;

    private:
        sqlite3_stmt *m_statement;
    };

    enum class Mode {
        Shared,
        Frozen, ///< Reads the file as it lies, with no lock and no log, and writes nothing beside it.
    };

    /// An empty path gives a database in memory.
    Sqlite(const QString &path, Mode mode);
    Sqlite(const Sqlite &) = delete;
    ~Sqlite() { close(); }
    /// Later calls fail.
    void close();

    /// Runs one statement. `sql` must be a literal: its address finds the prepared statement.
    void run(const char *sql, std::initializer_list<Value> values = {}, const std::function<void(Row)> &visit = {});
    /// The first column of the last row.
    qint64 number(const char *sql);
    /// run() inside a transaction, which lasts until commit().
    void write(const char *sql, std::initializer_list<Value> values = {});
    Result<void> commit();

    Result<void> check() const;
    /// Whether the error means that the file is not what it should be.
    [[nodiscard]] bool isDamaged() const;
    /// Whether it means that the file or its folder may not be written.
    [[nodiscard]] bool isReadOnly() const;
    [[nodiscard]] qint64 lastRow() const;
    [[nodiscard]] qint64 rowsWritten() const;

private:
    bool accept(int code);

    QString m_path;
    sqlite3 *m_connection = nullptr;
    std::unordered_map<const char *, sqlite3_stmt *> m_statements;
    int m_errorCode = 0;
    QString m_errorText;
};

} // namespace kiln
