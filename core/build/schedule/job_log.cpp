#include "core/build/schedule/job_log.h"

#include <QRegularExpression>

namespace kiln {
namespace {

constexpr qsizetype maxLiveLines = 5000;
constexpr qsizetype maxKeptLength = 32 << 10;

QString withoutTerminalCodes(QString line)
{
    static const QRegularExpression code(uR"(\x1B\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0B-\x1F\x7F])"_s);
    return line.remove(code);
}

} // namespace

Severity guessSeverity(const QString &line)
{
    static const QRegularExpression word(uR"((error|fatal)\b|\bwarn(ing)?\b)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = word.match(line);
    return !match.hasMatch() ? Severity::Info : match.hasCaptured(1) ? Severity::Error : Severity::Warning;
}

void JobLog::add(const QString &line)
{
    m_kept.append(line);
    m_keptLength += line.size() + 1;
    while (m_keptLength > maxKeptLength)
        m_keptLength -= m_kept.takeFirst().size() + 1;
    if (++m_lineCount > maxLiveLines + 1)
        return;
    LogLine live = m_origin;
    live.text = m_lineCount > maxLiveLines
                    ? Tr::tr("(It printed more than %1 lines. Only the last ones are kept.)").arg(maxLiveLines)
                    : withoutTerminalCodes(line);
    live.severity = guessSeverity(live.text);
    live.printed = true;
    m_sink(std::move(live));
}

QString JobLog::text() const
{
    return withoutTerminalCodes(m_kept.join(u'\n'));
}

QString JobLog::excerpt() const
{
    constexpr qsizetype lineCount = 3;
    constexpr qsizetype longest = 600;
    const QStringList lines = text().split(u'\n', Qt::SkipEmptyParts);
    QStringList chosen = lines;
    chosen.removeIf([](const QString &line) { return guessSeverity(line) != Severity::Error; });
    chosen = chosen.isEmpty() ? lines.last(std::min(lineCount, lines.size()))
                              : chosen.first(std::min(lineCount, chosen.size()));
    return chosen.join(u" / ").simplified().left(longest);
}

} // namespace kiln
