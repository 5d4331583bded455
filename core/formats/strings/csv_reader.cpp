#include "core/formats/strings/csv_reader.h"

namespace kiln::strings {

Result<Row> CsvReader::next()
{
    Row row;
    do {
        const Position start = position();
        const bool isQuoted = m_hasQuoting && m_text.sliced(afterSpaces(m_at)).startsWith(u'"');
        const Result<QString> text = isQuoted ? quotedCell() : plainCell();
        KILN_TRY(text);
        row.append({*text, start, isQuoted});
    } while (!atEnd() && take() == m_separator);
    return row;
}

Result<QString> CsvReader::quotedCell()
{
    m_at = afterSpaces(m_at);
    const Position start = position();
    take();

    QString text;
    while (!atEnd()) {
        const QChar letter = take();
        if (letter != u'"') {
            text += letter;
        } else if (!atEnd() && m_text[m_at] == u'"') {
            text += take();
        } else if (endsCell(afterSpaces(m_at))) {
            m_at = afterSpaces(m_at);
            return text;
        } else {
            return makeError(Tr::tr("Text follows this cell's closing quote. Put the whole cell in quotes, and double "
                                    "each quote inside it."),
                             {}, start);
        }
    }
    return makeError(Tr::tr("This quote is never closed. Close it, or save the file again if it was cut short."), {},
                     start);
}

QString CsvReader::plainCell()
{
    const qsizetype start = m_at;
    while (!endsCell(m_at))
        ++m_at;
    return m_text.sliced(start, m_at - start).toString();
}

qsizetype CsvReader::afterSpaces(qsizetype at) const
{
    while (at < m_text.size() && m_text[at] == u' ')
        ++at;
    return at;
}

bool CsvReader::endsCell(qsizetype at) const
{
    return at >= m_text.size() || m_text[at] == m_separator || m_text[at] == u'\n';
}

QChar CsvReader::take()
{
    const QChar letter = m_text[m_at++];
    if (letter == u'\n') {
        ++m_line;
        m_lineStart = m_at;
    }
    return letter;
}

bool tabbedTextHasQuoting(QStringView text, bool prefersPlain)
{
    // Excel quotes just the cells that have a comma, a quote, a tab or a line break.
    bool isLikeExcel = true;
    for (CsvReader rows(text, u'\t'); !rows.atEnd();) {
        const auto row = rows.next();
        if (!row)
            return false;
        for (const auto &[cell, position, isQuoted] : *row) {
            // A quote that opens on one row and closes on another takes in both a tab and a line break.
            const bool needsQuotes = cell.contains(u'"') || cell.contains(u'\n') != cell.contains(u'\t');
            if (isQuoted && (needsQuotes || position.line == 1))
                return true;
            isLikeExcel =
                isLikeExcel && isQuoted == cell.contains(u',') && !cell.contains(u'"') && !cell.contains(u'\n');
        }
    }
    return isLikeExcel || !prefersPlain;
}

} // namespace kiln::strings
