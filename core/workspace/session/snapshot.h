#pragma once

#include "core/build/scan/resource_state.h"
#include "core/build/store/records.h"
#include "core/project/project.h"

#include <QHash>

namespace kiln {

class SourceIndex;

/// One resource on one platform.
struct ResourceRow
{
    QString name;
    QString type;
    QStringList tags;
    QString source;     ///< The file that serves it, as a path in the project.
    QString processor;  ///< A built-in's name, a program or a script; empty if unhandled.
    QString reason;     ///< Why it is not built.
    QString holderType; ///< For a file that is packed or used: the type of a resource that does so.
    quint64 id = 0;     ///< The same for this resource on every platform, and in every snapshot.
    qint64 sourceSize = 0;
    int warnings = 0; ///< Its own build's, its references', and those about its file.
    State state = State::New;
    Role role = Role::Shipped;
    bool isVariant = false; ///< The source is tagged for this platform.
    Origin origin = Origin::Ran;
    /// What is in the target folder, even if stale or failed since: sizes, times, and by unpack() the
    /// facts, warnings, log and inputs. Null if nothing is.
    TracePtr built;
    FailurePtr failure; ///< Set while the state is Failed.
};

/// A row, by its place in a snapshot.
struct RowIndex
{
    int target = 0;
    int row = 0;
};

/// One package on one platform.
struct TargetSnapshot
{
    QString package;
    QString platform;
    std::vector<ResourceRow> rows;               ///< In the order of their sources' paths, folder by folder.
    QHash<quint64, std::vector<RowIndex>> links; ///< What the built resources refer to, by their ids.

    /// The data files of a row, as paths in the project.
    [[nodiscard]] QStringList outputFiles(const ResourceRow &row) const;
    /// The errors and warnings of a row, with files relative to the project.
    [[nodiscard]] Diagnostics diagnostics(const ResourceRow &row) const;
};

/// A project at one moment. Immutable, so safe on any thread.
struct Snapshot
{
    std::shared_ptr<const Project> project; ///< Null if the configuration cannot be read; see `diagnostics`.
    std::vector<TargetSnapshot> targets;    ///< By package, then by platform.
    Diagnostics diagnostics;                ///< Everything that is wrong, the rows' problems included.
    bool isChecked = false;                 ///< False for the database's last known state.
    /// The sources that the rows were made from, with a target for each of `targets`. Null for the last known state.
    std::shared_ptr<const SourceIndex> index;

    /// The resource that a reference means to the linker, seen from a package on a platform.
    [[nodiscard]] std::optional<RowIndex> resolve(const QString &package, const QString &platform,
                                                  const QString &reference, const QString &impliedType) const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// A newer value for a row of the latest snapshot.
struct RowChange
{
    int target = 0;
    int row = 0;
    ResourceRow value;
};

} // namespace kiln
