#pragma once

#include "core/base/reference.h"
#include "core/base/result.h"

#include <QStringList>

namespace kiln::worlds {

/// What one pass over one source has to say: diagnostics, and the resources that it refers to.
/// A source with a fault on every line still costs linear time, and gives a readable log.
class SourceReport
{
public:
    static constexpr int maxPerSeverity = 1000;

    void add(const Diagnostic &diagnostic);
    void error(Position position, const QString &message) { add(makeError(message, {}, position)); }
    void warning(Position position, const QString &message) { add(makeWarning(message, {}, position)); }
    void refer(const Reference &reference) { m_references.append(reference); }

    /// didYouMean(), until so many names have been compared that it would hold up the build.
    [[nodiscard]] QString suggest(const QString &typed, QStringList candidates, const QString &except = {});

    [[nodiscard]] bool hasErrors() const { return m_errors > 0; }
    /// In the order of the source's lines.
    [[nodiscard]] Diagnostics diagnostics() const;
    [[nodiscard]] const QList<Reference> &references() const { return m_references; }

private:
    Diagnostics m_diagnostics;
    QList<Reference> m_references;
    qsizetype m_errors = 0;
    qsizetype m_warnings = 0;
    qint64 m_lettersCompared = 0;
};

} // namespace kiln::worlds
