#include "core/processors/tilemap/tilemap_processor.h"

namespace kiln {

ProcessorInfo TilemapProcessor::declaration()
{
    using enum SettingSpec::Kind;
    return {.name = u"tilemap"_s,
            .summary = Tr::tr("Turns a Tiled map or an LDtk project into self-contained JSON, with its images."),
            .extensions = {"tmx", "tmj", "ldtk"},
            .settings = withLooks(
                {{"extrude",
                  Integer,
                  0,
                  Tr::tr("How many times each tile's edge is repeated outwards, so that a scaled map has no seams."),
                  {},
                  0,
                  16},
                 {"project",
                  Text,
                  {},
                  Tr::tr("The .tiled-project that has the classes' defaults; by default the nearest above the map.")}},
                {{"extrude", {.unit = Tr::tr("px")}}, {"project", {.label = Tr::tr("Tiled project"), .isRare = true}}}),
            .maxSourceBytes = 128'000'000,
            .includedExtensions = {"tsx", "tsj", "tx", "tj", "ldtkl"},
            .icon = u"level"_s,
            .color = 0x5fae8c,
            .isEntryPoint = true};
}

} // namespace kiln
