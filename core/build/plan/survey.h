#pragma once

#include "core/build/plan/planner.h"

namespace kiln {

/// One look at a project: its sources, its target folders, and each resource's state. A build acts on
/// it and keeps its verdicts current. It must not outlive the database.
struct Survey
{
    Survey(std::shared_ptr<const SourceIndex> sources, Database &records)
        : index(std::move(sources)), project(*index->project), database(records), observer(*index, records)
    {}

    [[nodiscard]] size_t planIndex(const SourcePackage &package, int platform) const;

    const std::shared_ptr<const SourceIndex> index;
    const Project &project;
    Database &database;
    Observer observer;
    std::vector<TargetPlan> plans; ///< By package, then by platform.
    Diagnostics warnings;          ///< About the project as a whole.
};

} // namespace kiln
