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

/// A texture's variety is its Substance, so these follow the last of those.
enum Variety { WadPath = int(Substance::Origin) + 1, Palette };

/// Glass and stone differ only in what they hide.
int varietyOf(const QString &texture)
{
    const Substance substance = substanceByName(texture);
    return int(substance == Substance::SeeThrough ? Substance::Opaque : substance);
}

/// These name entities, or belong to the editor.
bool namesNoFile(const QString &key)
{
    return key == u"classname" || key == u"parentname" || key.contains(u"target") || key.startsWith(u"_tb_")
           || key == u"wad" || key == u"_wad";
}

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
    const auto glb = writeLevelGlb(level.meshes, [&](int texture) { return textures.link(texture); }, context);
    KILN_TRY(glb);
    describe(level, context);
    return fillOutput(meshes, *glb);
}

} // namespace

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

Result<Names> LevelProcessor::findNamesInSource(const QByteArray &bytes,
                                                const std::optional<Definitions> &definitions) const
{
    Names names;
    QHash<QString, int> varieties;
    const auto map = parseMap(bytes, [&](const Located &texture, bool isQuoted) {
        if (!varieties.contains(texture.text))
            varieties.insert(texture.text, varietyOf(texture.text));
        names.append({texture.text,
                      isQuoted ? afterQuote(texture.position) : texture.position,
                      Name::Form::Ending,
                      Name::Role::Refers,
                      isQuoted ? Name::Syntax::Plain : Name::Syntax::Word,
                      {},
                      varieties[texture.text]});
    });
    KILN_TRY(map);
    const std::vector<Located> wads = wadsOf(*map);
    for (const auto &[text, position] : wads)
        names.append({.text = text, .position = position, .variety = WadPath});
    if (!wads.empty())
        names.append({.text = paletteName, .variety = Palette});

    SourceReport report;
    Entities entities;
    for (const MapEntity &source : map->entities)
        entities.push_back(
            {.type = source[u"classname"], .renderObject = source[u"render-object"], .properties = source.keys});
    validate(entities, rulesForMaps(definitions), report);
    const PropertyNames properties(report.references());
    for (const MapEntity &entity : map->entities) {
        for (const auto &[key, value, quote] : entity.keys) {
            const Name name = properties.nameAt(quote, value.toString(), afterQuote(quote), Name::Syntax::Plain);
            if (name.role == Name::Role::Refers || !namesNoFile(key.text))
                names.append(name);
        }
    }
    return names;
}

QStringList LevelProcessor::follow(const Name &name, const QString &holder, FileView &files) const
{
    std::optional<QString> path;
    if (name.form == Name::Form::Ending) {
        // A spelling that would turn water into a wall does not stand for it.
        const QString texture = QString(name.text).replace(u'\\', u'/');
        if (const auto loose = varietyOf(texture) == name.variety ? findLooseTexture(files, texture) : std::nullopt)
            path = loose->path;
    } else if (name.variety == WadPath) {
        path = findWad(files, name.text);
    } else if (name.variety == Palette) {
        path = findByFileName(files, name.text);
    } else {
        return WorldProcessor::follow(name, holder, files);
    }
    return path ? QStringList{*path} : QStringList();
}

QString LevelProcessor::summarize(const QString &file) const
{
    return summarizeImage(file);
}

} // namespace kiln
