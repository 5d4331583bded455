#include "core/formats/strings/csv_reader.h"

namespace kiln::strings {

Result<Row> CsvReader::next()
{
    Row row;
    do {
        const Position start = position();
        const bool isQuoted = m_text.sliced(afterSpaces(m_at)).startsWith(u'"');
        const Result<QString> text = isQuoted ? quotedCell() : plainCell();
        KILN_TRY(text);
        row.append({*text, start});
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

} // namespace kiln::strings
