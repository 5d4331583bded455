#pragma once

#include "core/build/plan/build_request.h"

namespace kiln {

/// What one run prints: passed on as it comes, and its end kept for the resource.
class JobLog
{
public:
    using Sink = std::function<void(LogLine)>;

    /// `origin` gives each line its source and platforms.
    JobLog(LogLine origin, const Sink &sink) : m_origin(std::move(origin)), m_sink(sink) {}

    void add(const QString &line);
    [[nodiscard]] QString text() const;
    /// The few lines that best explain a failure, for its message.
    [[nodiscard]] QString excerpt() const;

private:
    LogLine m_origin;
    const Sink &m_sink;
    QStringList m_kept;
    qsizetype m_keptLength = 0;
    qsizetype m_lineCount = 0;
};

/// By the words in a line that a processor printed.
[[nodiscard]] Severity guessSeverity(const QString &line);

} // namespace kiln
