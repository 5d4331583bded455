#pragma once

#include "core/formats/map/map_file.h"
#include "core/formats/world/source_report.h"

namespace kiln::worlds {

/// The map's entities with their names, properties and parents, but not yet placed and without geometry.
struct MapOutline
{
    Entities entities;                      ///< The root first, and parents before their children.
    std::vector<const MapEntity *> sources; ///< For each entity; null for a merged group.
    std::vector<const MapEntity *> merged;  ///< Groups whose brushes go to the root.
};

/// With `mergeGroups`, a group that never moves or hides gives its brushes to the root, and stays only
/// if it has other children. After an error in `report` the outline is empty.
[[nodiscard]] MapOutline outlineMap(const MapFile &map, bool mergeGroups, SourceReport &report);

} // namespace kiln::worlds
