#pragma once

#include "core/sources/steps/file_steps.h"
#include "core/sources/uses/use_graph.h"

#include <QMap>

namespace kiln::editing {

/// Text that a move replaces in one file, however often it stands there.
struct Rewrite
{
    QString file;      ///< Its path before the move.
    Position position; ///< Of the first.
    QString before;
    QString after;
    int count = 1;
};

/// Everything that a rename or a move would do. Making it changes nothing.
struct MovePlan
{
    QString destination;            ///< Of the file or folder that was named.
    QMap<QString, QString> renames; ///< With variants and settings files.
    QList<Rewrite> rewrites;
    Diagnostics unrewritten; ///< A warning for each reference that someone has to mend.
    Diagnostics notes;       ///< Warnings about what else changes, or is unknown.
    FileSteps steps;
};

/// See planRelocation() for what `to` may be.
[[nodiscard]] Result<MovePlan> planMove(const UseGraph &graph, const QString &from, const QString &to);
/// Moves several files and folders into one folder. The plan's destination is that of the first by name.
[[nodiscard]] Result<MovePlan> planGathering(const UseGraph &graph, QStringList paths, const QString &folder);

/// Everything that deleting would do.
struct RemovalPlan
{
    QStringList paths; ///< With settings files, and with the variants of a generic file.
    QList<Use> broken; ///< Uses by files that stay.
    Diagnostics notes;
    FileSteps steps; ///< To the trash.
};

[[nodiscard]] Result<RemovalPlan> planRemoval(const UseGraph &graph, const QStringList &paths);

/// A warning that some uses are unknown, unless none is.
[[nodiscard]] Diagnostics unknownUseNotes(const UseGraph &graph);

} // namespace kiln::editing
