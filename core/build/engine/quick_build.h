#pragma once

#include "core/build/engine/builder.h"

namespace kiln {

/// A source that a survey knows.
struct KnownSource
{
    const SourcePackage *package = nullptr;
    const SourceFile *file = nullptr;

    auto operator<=>(const KnownSource &) const = default;
};

/// Builds a few sources from their present bytes, going by an earlier survey, in a time that does not
/// depend on the project's size. It places and records data files, and no more: failures, references
/// and package.manifest are left to the full build that must follow. The report counts what was
/// placed, and in `failed` what was not.
///
/// The caller holds the project's lock. It may be a build of the same survey, between two batches.
[[nodiscard]] BuildReport buildQuickly(Survey &survey, const Folders &folders, const std::set<KnownSource> &sources,
                                       const BuildRequest &request, const Monitor &monitor,
                                       const std::function<void(const std::vector<ResourceIndex> &)> &settled);

} // namespace kiln
