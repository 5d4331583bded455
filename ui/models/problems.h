#pragma once

#include "core/workspace/session/snapshot.h"

namespace kiln {

/// One cause, and the places where it shows.
struct Problem
{
    /// In the order in which they are listed.
    enum class Kind { Error, Warning, Unhandled, Stale };

    Kind kind = Kind::Error;
    QString cause;
    Diagnostics places; ///< Never empty. The first is where to mend it.
    /// For a type that nothing builds: its extension, and the built-in that fits it.
    QString extension;
    QString builtIn;        ///< Empty if the files would be copied.
    bool areRivals = false; ///< Its places claim one resource, so all but one must go.

    [[nodiscard]] bool isDiagnostic() const { return kind <= Kind::Warning; }
};

using Problems = QList<Problem>;

struct ProblemOptions
{
    bool includesStale = false;
    Diagnostics extra; ///< What the last command said. Those that the snapshot has too count once.
};

/// Everything that wants attention, grouped by root cause. Safe on any thread.
[[nodiscard]] Problems findProblems(const Snapshot &snapshot, const ProblemOptions &options = {});

/// Plain text with every place of every problem, for a colleague or a bug tracker.
[[nodiscard]] QString problemReport(const Problems &problems);

/// `file:line:column`, as far as known.
[[nodiscard]] QString placeText(const Diagnostic &place);

} // namespace kiln
