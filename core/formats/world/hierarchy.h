#pragma once

#include "core/formats/world/entity.h"
#include "core/formats/world/source_report.h"

#include <span>

// Nothing here recurses, so a tree may be of any depth.
namespace kiln::worlds {

/// Reports each cycle of parents once.
void checkForCycles(const Entities &entities, SourceReport &report);

/// Warns that the root's `attribute` moves or turns it, which the writer ignores.
void warnOfPlacedRoot(const Entity &root, const Located &attribute, SourceReport &report);

/// Every entity's index, with parents before their children and otherwise in the order given.
/// There must be no cycle.
[[nodiscard]] std::vector<int> parentsFirst(const Entities &entities);

/// The entities that `order` lists, in that order. It must list their parents too.
[[nodiscard]] Entities reordered(Entities entities, std::span<const int> order);

/// For each entity, a box in its own space around it and all below it, or an empty box if none of them
/// has geometry of a known size. An entity without such geometry counts as a point. Parents must come first.
[[nodiscard]] std::vector<Box> subtreeBounds(const Entities &entities);

} // namespace kiln::worlds
