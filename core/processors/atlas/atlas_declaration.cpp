#include "core/processors/atlas/atlas_processor.h"
#include "core/processors/texture/texture_settings.h"

namespace kiln {
namespace {

QMap<QString, SettingLook> looks()
{
    return {
        {"padding", {.label = Tr::tr("Gap"), .unit = Tr::tr("px")}},
        {"trim", {.label = Tr::tr("Trim clear edges")}},
        {"extrude", {.label = Tr::tr("Repeat edges"), .unit = Tr::tr("px")}},
        {"pivots", {.label = Tr::tr("Pivots"), .isRare = true}},
        {"borders", {.label = Tr::tr("Nine-slice borders"), .isRare = true}},
        {"layers", {.label = Tr::tr("Aseprite layers"), .isRare = true}},
        {"slices", {.label = Tr::tr("Slices as sprites"), .isRare = true}},
    };
}

} // namespace

ProcessorInfo AtlasProcessor::declaration()
{
    using enum SettingSpec::Kind;
    QList<SettingSpec> settings{
        {"padding", Integer, 2, Tr::tr("Clear pixels between sprites."), {}, 0, 256},
        {"trim", Boolean, true, Tr::tr("Leaves out the clear rows and columns around each sprite.")},
        {"extrude", Integer, 1, Tr::tr("How many times each sprite's edge is repeated outwards."), {}, 0, 256},
        {"scale", Number, 1, Tr::tr("Resizes every sprite, as by 0.5 for a small screen."), {}, 0.01, 16},
        {"pivots", TextMap, QJsonObject(),
         Tr::tr("Sprites' origins in fractions of their size, such as {\"hero/*\": \"0.5 1\"}.")},
        {"borders", TextMap, QJsonObject(),
         Tr::tr("Nine-slice borders in pixels, such as {\"panel\": 8}, or \"8 4 8 4\" for the left, top, right and "
                "bottom.")},
        {"layers", TextList, QJsonArray(),
         Tr::tr("The Aseprite layers to draw, by name or wildcard; ! leaves out. By default the visible ones.")},
        {"slices", Boolean, false, Tr::tr("Also cuts each Aseprite slice out as a sprite of its own.")},
    };
    // Smaller levels would mix neighbouring sprites.
    settings += textureSettingSpecs({{"maxSize", defaultPageSide}, {"mipmaps", false}});
    std::ranges::find(settings, u"maxSize"_s, &SettingSpec::name)->help = Tr::tr("The longest side of a page.");
    return {.name = u"atlas"_s,
            .version = 3,
            .summary = Tr::tr(
                "Packs sprites or an Aseprite file into texture pages, with a sheet that Phaser and PixiJS read."),
            .extensions = {"atlas", "aseprite", "ase"},
            .maxBytesByExtension = {{"atlas", 1 << 20}},
            .settings = withLooks(settings, looks()),
            .findClash = findTextureClash,
            .maxSourceBytes = 2'000'000'000,
            .icon = u"atlas"_s,
            .color = 0xe2b23c};
}

} // namespace kiln
