#pragma once

#include "core/base/result.h"

namespace kiln::strings {

struct Cell
{
    QString text;
    Position position;
};

using Row = QList<Cell>;

/// Gives the rows of CSV text (RFC 4180) whose line ends are line feeds. The text must outlive it.
class CsvReader
{
public:
    CsvReader(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }
    /// The next row, which has at least one cell.
    Result<Row> next();

private:
    Result<QString> quotedCell();
    QString plainCell();
    [[nodiscard]] qsizetype afterSpaces(qsizetype at) const;
    [[nodiscard]] bool endsCell(qsizetype at) const;
    [[nodiscard]] Position position() const { return {m_line, int(m_at - m_lineStart) + 1}; }
    QChar take();

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
};

} // namespace kiln::strings
