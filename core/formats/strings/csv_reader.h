#pragma once

#include "core/base/result.h"

namespace kiln::strings {

struct Cell
{
    QString text;
    Position position;
    bool isQuoted = false;
};

using Row = QList<Cell>;

/// Gives the rows of CSV text (RFC 4180) whose line ends are line feeds. The text must outlive it.
class CsvReader
{
public:
    /// Without `hasQuoting`, a quote is a letter like any other.
    CsvReader(QStringView text, QChar separator, bool hasQuoting = true)
        : m_text(text), m_separator(separator), m_hasQuoting(hasQuoting)
    {}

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
    bool m_hasQuoting;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
};

/// Whether text with tabs between its cells puts cells in quotes, as Excel does, or has quotes only as part of its
/// texts, as plain TSV does. `prefersPlain` settles a file that can be read both ways, and has no sign of Excel.
[[nodiscard]] bool tabbedTextHasQuoting(QStringView text, bool prefersPlain);

} // namespace kiln::strings
