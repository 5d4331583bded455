#include "core/workspace/session/change_tracker.h"

#include "core/build/scan/recipe.h"

namespace kiln {

/// Gives whether they stand for different runs. A database that is read again has new copies of the same.
bool ChangeTracker::replace(TracePtr &seen, const TracePtr &placed)
{
    if (seen == placed)
        return false;
    const TracePtr before = std::exchange(seen, placed);
    return !before || before->madeAt != placed->madeAt || before->key != placed->key;
}

ResourceChange ChangeTracker::describe(const Database &database, const Database::TargetName &target,
                                       const TracePtr &trace)
{
    QString &type = m_typesByRecipe[trace->key.recipe];
    if (type.isEmpty())
        type = recipeField(database.note(recipeNote(trace->key.recipe)), "type");
    return {target.first, target.second, type, trace};
}

void ChangeTracker::compare(const Database &database, const Database::TargetName &target, quint64 stem,
                            ResourceChanges &changes)
{
    const TracePtr placed = database.target(target).placements.value(stem).trace;
    if (placed && replace(m_seen[target][stem], placed))
        changes.append(describe(database, target, placed));
}

ResourceChanges ChangeTracker::findPlaced(const Database &database)
{
    ResourceChanges changes;
    for (const auto &[target, record] : database.targets()) {
        Traces &seen = m_seen[target];
        for (const auto &[stem, placement] : record.placements.asKeyValueRange()) {
            if (replace(seen[stem], placement.trace))
                changes.append(describe(database, target, placement.trace));
        }
    }
    return changes;
}

ResourceChanges ChangeTracker::findRemoved(const Database &database)
{
    ResourceChanges changes;
    for (auto &[target, seen] : m_seen) {
        const auto &placements = database.target(target).placements;
        for (auto trace = seen.begin(); trace != seen.end();) {
            if (placements.contains(trace.key())) {
                ++trace;
                continue;
            }
            changes.emplace_back(describe(database, target, *trace)).isRemoved = true;
            trace = seen.erase(trace);
        }
    }
    return changes;
}

} // namespace kiln
