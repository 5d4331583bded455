#pragma once

#include "core/build/store/database.h"
#include "core/workspace/session/resource_change.h"

namespace kiln {

/// Tells each change to the target folders once. It compares the database with what it last saw, so it
/// also finds the work of other builds and other Kilns. It belongs to the database's thread.
class ChangeTracker
{
public:
    /// Adds one resource to `changes`, if it has changed.
    void compare(const Database &database, const Database::TargetName &target, quint64 stem, ResourceChanges &changes);
    [[nodiscard]] ResourceChanges findPlaced(const Database &database);
    [[nodiscard]] ResourceChanges findRemoved(const Database &database);

private:
    using Traces = QHash<quint64, TracePtr>;

    [[nodiscard]] static bool replace(TracePtr &seen, const TracePtr &placed);
    ResourceChange describe(const Database &database, const Database::TargetName &target, const TracePtr &trace);

    std::map<Database::TargetName, Traces> m_seen;
    QHash<quint64, QString> m_typesByRecipe;
};

} // namespace kiln
