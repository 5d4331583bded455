#include "core/formats/world/source_report.h"

#include "core/base/text.h"

#include <algorithm>

namespace kiln::worlds {

void SourceReport::add(const Diagnostic &diagnostic)
{
    qsizetype &count = diagnostic.isError() ? m_errors : m_warnings;
    if (++count <= maxPerSeverity)
        m_diagnostics.append(diagnostic);
}

QString SourceReport::suggest(const QString &typed, QStringList candidates, const QString &except)
{
    constexpr qint64 budget = 200'000'000; // About a second.
    constexpr qint64 costOfAName = 64;
    if (m_lettersCompared > budget)
        return {};
    m_lettersCompared += candidates.size() * (costOfAName + typed.size() * typed.size());
    candidates.removeOne(except);
    return didYouMean(typed, candidates);
}

Diagnostics SourceReport::diagnostics() const
{
    Diagnostics sorted = m_diagnostics;
    std::stable_sort(sorted.begin(), sorted.end(), [](const Diagnostic &a, const Diagnostic &b) {
        return std::tie(a.file, a.position.line, a.position.column)
               < std::tie(b.file, b.position.line, b.position.column);
    });
    if (m_errors > maxPerSeverity)
        sorted.append(makeError(Tr::tr("Errors not shown: %1.").arg(m_errors - maxPerSeverity)));
    if (m_warnings > maxPerSeverity)
        sorted.append(makeWarning(Tr::tr("Warnings not shown: %1.").arg(m_warnings - maxPerSeverity)));
    return sorted;
}

} // namespace kiln::worlds
