#pragma once

#include "core/build/engine/builder.h"
#include "core/workspace/session/snapshot.h"

namespace kiln {

/// `links` may be empty, while the references have not been checked.
[[nodiscard]] SnapshotPtr makeSnapshot(const Survey &survey, const std::vector<TargetLinks> &links);
/// From the database alone.
[[nodiscard]] SnapshotPtr makeSnapshot(const std::shared_ptr<const Project> &project, const Database &database);
/// Of a project that cannot be read.
[[nodiscard]] SnapshotPtr makeSnapshot(const Diagnostics &errors);

[[nodiscard]] QList<RowChange> makeRowChanges(const Survey &survey, const std::vector<ResourceIndex> &resources);

[[nodiscard]] RowIndex rowOf(const SourceIndex &index, const Located &resource);

} // namespace kiln
