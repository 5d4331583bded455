#include "core/processors/font/font_processor.h"
#include "core/processors/texture/texture_settings.h"

namespace kiln {
namespace {

/// Those of a texture's settings that leave a glyph where the metrics say it is.
QList<SettingSpec> pageSettingSpecs()
{
    QList<SettingSpec> specs =
        someTextureSettingSpecs({"mipmaps", "maxSize", "premultiply", "zstd"}, {{"mipmaps", false}, {"maxSize", 2048}});
    std::ranges::find(specs, u"maxSize"_s, &SettingSpec::name)->help = Tr::tr("The longest side of a page.");
    return specs;
}

QMap<QString, SettingLook> looks()
{
    return {
        {"size", {.label = Tr::tr("Size"), .unit = Tr::tr("px")}},
        {"mode",
         {.label = Tr::tr("Drawn as"),
          .choices = {{"bitmap", Tr::tr("Sharpest at its own size.")},
                      {"sdf", Tr::tr("Scales to any size, with a shader for distance fields.")}}}},
        {"spread", {.label = Tr::tr("Field reach"), .unit = Tr::tr("px"), .isRare = true}},
        {"weight", {.label = Tr::tr("Weight")}},
        {"metrics", {.label = Tr::tr("Metrics file"), .isRare = true}},
        {"ranges", {.label = Tr::tr("Characters")}},
        {"strings", {.label = Tr::tr("Letters from"), .isRare = true}},
        {"kerning", {.label = Tr::tr("Kerning"), .isRare = true}},
    };
}

} // namespace

ProcessorInfo FontProcessor::declaration()
{
    using Kind = SettingSpec::Kind;
    const QList<SettingSpec> settings{
        {.name = u"size"_s,
         .kind = Kind::Integer,
         .defaultValue = 32,
         .help = Tr::tr("The height of the em square, in pixels."),
         .minimum = 4,
         .maximum = 1024},
        {.name = u"mode"_s,
         .kind = Kind::Choice,
         .defaultValue = "bitmap",
         .help = Tr::tr("A bitmap is sharpest at its own size; a distance field scales."),
         .choices = {"bitmap", "sdf"}},
        {.name = u"spread"_s,
         .kind = Kind::Integer,
         .defaultValue = 4,
         .help = Tr::tr("How far a distance field reaches from the outline, in pixels."),
         .minimum = 2,
         .maximum = 32},
        {.name = u"weight"_s,
         .kind = Kind::Integer,
         .help = Tr::tr("For a variable font: 400 is regular, and the default; 700 is bold."),
         .minimum = 1,
         .maximum = 1000},
        {.name = u"metrics"_s,
         .kind = Kind::Choice,
         .defaultValue = "text",
         .help = Tr::tr("The form of the BMFont file. Phaser and PixiJS need XML."),
         .choices = {"text", "xml"}},
        {.name = u"ranges"_s,
         .kind = Kind::TextList,
         .help = Tr::tr("Characters to draw, such as \"latin1\" or \"U+0400-U+04FF\"; by default ASCII.")},
        {.name = u"strings"_s,
         .kind = Kind::TextList,
         .help = Tr::tr("String tables whose characters are drawn too, such as \"text/*.csv\"; by default, unless "
                        "\"ranges\" is set, all in the project.")},
        {.name = u"kerning"_s,
         .kind = Kind::Boolean,
         .defaultValue = true,
         .help = Tr::tr("Lists the pairs of letters that move closer or apart.")},
    };
    return {.name = u"font"_s,
            .version = 2,
            .summary = Tr::tr("Draws a font's characters onto bitmap or distance-field pages, with BMFont metrics."),
            .extensions = {"ttf", "otf", "ttc"},
            .settings = withLooks(settings + pageSettingSpecs(), looks()),
            .findClash = findTextureClash,
            .maxSourceBytes = 256'000'000,
            .icon = u"font"_s,
            .color = 0xdb6f9f};
}

} // namespace kiln
