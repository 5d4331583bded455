#include "core/formats/map/materials.h"
#include "core/processors/level/level_processor.h"
#include "core/processors/texture/texture_settings.h"
#include "core/processors/worlds/inputs.h"

namespace kiln {
namespace {

QMap<QString, SettingLook> looks()
{
    return {
        {"scale", {.label = Tr::tr("Scale")}},
        {"cullHidden", {.label = Tr::tr("Remove hidden faces")}},
        {"skipTextures", {.label = Tr::tr("Invisible textures"), .isRare = true}},
        {"mergeGroups", {.label = Tr::tr("Merge groups"), .isRare = true}},
        {"textures",
         {.label = Tr::tr("Textures"),
          .choices = {{"embed", Tr::tr("It holds its own images, and loads as one file.")},
                      {"reference", Tr::tr("It names textures that ship once, and that others share.")}}}},
    };
}

} // namespace

ProcessorInfo LevelProcessor::declaration()
{
    using enum SettingSpec::Kind;
    const QList<SettingSpec> settings{
        {"scale", Number, 1, Tr::tr("The game's units for each of the map's, such as 0.03125."), {}, 1e-6, 1e6},
        {"cullHidden", Boolean, true, Tr::tr("Removes the faces that solid brushes hide.")},
        {"skipTextures", TextList, QJsonArray::fromStringList(worlds::usualToolTextures()),
         Tr::tr("Faces with these textures are not drawn. A name may have * and ?.")},
        {"mergeGroups", Boolean, true, Tr::tr("Gives the brushes of groups, layers and func_detail to the world.")},
        {"textures",
         Choice,
         "reference",
         Tr::tr("Whether the level names texture resources, or holds its images so that any glTF loader draws it."),
         {"reference", "embed"}},
        worlds::definitionsSetting(),
    };
    return {.name = u"level"_s,
            .version = 3,
            .summary = Tr::tr("Turns a Quake-style map into an entity tree and meshes."),
            .extensions = {"map"},
            .maxBytesByExtension = {{"wad", 2'000'000'000}},
            .settings = withLooks(settings + textureSettingSpecs({{"wrap", QJsonArray{"repeat"}}}), looks()),
            .findClash = findTextureClash,
            .pieceExtensions = {{"map", "wad"}},
            .maxSourceBytes = worlds::maxSourceBytes,
            .includedExtensions = {"fgd"},
            .icon = u"level"_s,
            .color = 0x9d7ad0,
            .isScene = true,
            .isEntryPoint = true,
            .draftSettings = {{"textures", "embed"}}};
}

} // namespace kiln
