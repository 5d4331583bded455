#include "core/processors/level/level_processor.h"

#include "core/formats/map/map_parser.h"
#include "core/formats/map/materials.h"
#include "core/formats/world/tree_writer.h"
#include "core/formats/world/validation.h"
#include "core/processors/level/level_glb.h"
#include "core/processors/texture/texture_output.h"
#include "core/processors/worlds/inputs.h"

#include <QJsonArray>

namespace kiln {

using namespace worlds;

namespace {

MapOptions readOptions(const QJsonObject &settings, LevelTextures &textures)
{
    return {.scale = settings["scale"].toDouble(),
            .cullHidden = settings["cullHidden"].toBool(),
            .mergeGroups = settings["mergeGroups"].toBool(),
            .skipTextures = toStringList(settings["skipTextures"]),
            .textureSize = [&textures](int texture) { return textures.sizeOf(texture); }};
}

Rules rulesForMaps(const std::optional<Definitions> &definitions)
{
    return {.definitions = definitions,
            .isLenient = true,
            .builtInTypes = {"worldspawn", "func_group"},
            .builtInProperties = {"origin", "angle", "angles", "mangle", "targetname", "parentname"}};
}

void describe(const Level &level, ProcessContext &context)
{
    qint64 triangles = 0;
    for (const Mesh &mesh : level.meshes) {
        for (const Surface &surface : mesh.surfaces)
            triangles += std::ssize(surface.indices) / 3;
    }
    context.describe(u"entities"_s, qint64(level.entities.size()));
    context.describe(u"triangles"_s, triangles);
}

Result<void> compile(ProcessContext &context, const MapFile &map, const Rules &rules, SourceReport &report)
{
    LevelTextures textures(context, map, report);
    Level level = importMap(map, readOptions(context.settings(), textures), report);
    validate(level.entities, rules, report);
    if (report.hasErrors())
        return {};

    KILN_TRY(context.write(u"json"_s, writeTree(level.entities)));
    const QString meshes = context.addOutput(u"glb"_s);
    const auto glb = writeLevelGlb(level.meshes, [&](int texture) { return textures.link(texture); });
    KILN_TRY(glb);
    describe(level, context);
    return fillOutput(meshes, *glb);
}

} // namespace

ProcessorInfo LevelProcessor::info() const
{
    using enum SettingSpec::Kind;
    const QList<SettingSpec> settings{
        {"scale", Number, 1, Tr::tr("The game's units for each of the map's, such as 0.03125."), {}, 1e-6, 1e6},
        {"cullHidden", Boolean, true, Tr::tr("Removes the faces that solid brushes hide.")},
        {"skipTextures", TextList, QJsonArray::fromStringList(usualToolTextures()),
         Tr::tr("Faces with these textures are not drawn. A name may have * and ?.")},
        {"mergeGroups", Boolean, true, Tr::tr("Gives the brushes of groups, layers and func_detail to the world.")},
        definitionsSetting(),
    };
    return {.name = u"level"_s,
            .version = 3,
            .summary = Tr::tr("Turns a Quake-style map into an entity tree and meshes."),
            .extensions = {"map"},
            .maxBytesByExtension = {{"wad", 2'000'000'000}},
            .settings = settings + textureSettingSpecs({{"wrap", QJsonArray{"repeat"}}}),
            .findClash = findTextureClash,
            .pieceExtensions = {{"map", "wad"}},
            .maxSourceBytes = worlds::maxSourceBytes,
            .includedExtensions = {"fgd"},
            .icon = u"level"_s,
            .color = 0x9d7ad0,
            .isScene = true,
            .isEntryPoint = true};
}

Result<void> LevelProcessor::process(ProcessContext &context) const
{
    const auto definitions = loadDefinitions(context);
    KILN_TRY(definitions);
    const auto source = context.source();
    KILN_TRY(source);
    const auto map = parseMap(*source);
    KILN_TRY(map);
    if (map->encodingWarning)
        context.report(*map->encodingWarning);

    SourceReport report;
    const auto compiled = compile(context, *map, rulesForMaps(*definitions), report);
    deliver(report, context);
    return compiled;
}

QString LevelProcessor::summarize(const QString &file) const
{
    return summarizeImage(file);
}

} // namespace kiln
