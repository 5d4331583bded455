#include "core/processors/tilemap/tiled_map.h"

#include "core/base/json_reader.h"
#include "core/formats/image/image_reader.h"
#include "core/formats/tilemap/tile_data.h"
#include "core/formats/tilemap/tiled_classes.h"

#include <QDir>
#include <QScopedValueRollback>

namespace kiln::tilemap {
namespace {

void fillIn(QJsonObject &json, const QJsonObject &defaults)
{
    for (auto entry = defaults.begin(); entry != defaults.end(); ++entry) {
        if (!json.contains(entry.key()))
            json.insert(entry.key(), entry.value());
    }
}

/// Replaces each object in a list, if there is one, with what `change` makes of it.
Result<void> changeEach(QJsonObject &json, const char *key, const std::function<Result<void>(QJsonObject &)> &change)
{
    if (!json.value(key).isArray())
        return {};
    QJsonArray changed;
    for (const QJsonValue item : json.take(key).toArray()) {
        QJsonObject object = item.toObject();
        KILN_TRY(change(object));
        changed.append(object);
    }
    json.insert(key, changed);
    return {};
}

/// Tiled 1.9 alone says "class" for objects and tiles. Engines look for "type".
void useTypeKey(QJsonObject &json)
{
    if (const QJsonValue name = json.take("class"); json.value("type").toString().isEmpty() && name.isString())
        json["type"] = name;
}

Result<TiledClasses> readClasses(FileView &files)
{
    const QString named = files.settings().value("project").toString();
    const auto path = findUpwards(files, named.isEmpty() ? u"*.tiled-project"_s : named);
    if (!path && !named.isEmpty())
        return makeError(Tr::tr("The setting \"project\" names \"%1\", which does not exist.").arg(named));
    if (!path)
        return TiledClasses();
    const auto bytes = files.read(*path);
    KILN_TRY(bytes);
    const auto root = parseJson(*bytes);
    const auto classes =
        root ? TiledClasses::read(root->toValue().toObject().value("propertyTypes").toArray()) : root.error();
    return classes ? classes : classes.error().inFile(*path);
}

class Assembler
{
public:
    Assembler(const SourceDocument &map, FileView &files, MapOutputs &outputs, TiledClasses classes)
        : m_map(map), m_files(files), m_outputs(outputs), m_classes(std::move(classes))
    {}

    Result<QJsonObject> run()
    {
        QJsonObject map = m_map.file.json;
        if (map.value("type").toString(u"map"_s) != u"map" || !map.contains("orientation"))
            return makeError(
                Tr::tr("This is not a map of Tiled's. To ship it as it is, send it to \"copy\" in pipeline.json."));
        fillIn(map, {{"type", "map"},
                     {"infinite", false},
                     {"renderorder", "right-down"},
                     {"compressionlevel", -1},
                     {"layers", QJsonArray()}});
        map.remove("editorsettings");
        m_isInfinite = map.value("infinite").toBool();
        resolveProperties(map, "class", m_map);
        for (const QJsonValue entry : map.value("tilesets").toArray())
            KILN_TRY(addTileset(entry.toObject(), m_map, entry["firstgid"].toInteger()));
        KILN_TRY(changeEach(map, "layers", [&](QJsonObject &layer) { return resolveLayer(layer, m_map); }));

        QJsonArray tilesets;
        for (const auto &[first, tileset] : m_tilesets)
            tilesets.append(tileset.json);
        map["tilesets"] = tilesets;
        map["nextlayerid"] = m_nextLayerId;
        map["nextobjectid"] = m_nextObjectId;
        return map;
    }

private:
    struct Tileset
    {
        QJsonObject json;
        qint64 span = 0; ///< How many numbers it takes.
        QHash<qint64, QJsonObject> tiles;
    };

    /// Old maps have none.
    void giveId(QJsonObject &json, qint64 &next) const
    {
        if (m_isInTileset)
            return;
        if (!json.contains("id"))
            json["id"] = next;
        next = std::max(next, qint64(json.value("id").toInt()) + 1);
    }

    /// A file property's path starts from the file that holds it, and in the result from the map.
    void rebaseFiles(QJsonObject &json, const SourceDocument &holder) const
    {
        if (&holder == &m_map)
            return;
        (void)changeEach(json, "properties", [&](QJsonObject &property) {
            const QString text = property.value("value").toString();
            if (property.value("type") == u"file"_s && !text.isEmpty() && !text.contains(u':')
                && !text.startsWith(u'/')) {
                // Under made-up folders, so that paths which leave the package keep their "..".
                const QString root = u"/project/packages/this/"_s;
                property["value"] = QDir(FileView::resolve(root + m_map.path, u"."_s))
                                        .relativeFilePath(FileView::resolve(root + holder.path, text));
            }
            return Result<void>();
        });
    }

    void resolveProperties(QJsonObject &json, const char *classKey, const SourceDocument &holder,
                           const QJsonArray &inherited = {}) const
    {
        if (json.value("properties").isObject())
            return; // As Tiled wrote JSON before 1.2, when there were no classes.
        rebaseFiles(json, holder);
        const QJsonArray properties = m_classes.complete(mergeProperties(inherited, json.take("properties").toArray()),
                                                         json.value(classKey).toString());
        if (!properties.isEmpty())
            json["properties"] = properties;
    }

    Result<QImage> readImage(const QJsonObject &json, const SourceDocument &holder)
    {
        return m_outputs.readImage(holder, json["image"].toString(), json["transparentcolor"].toString());
    }

    Result<void> setImage(QJsonObject &json, const Result<QImage> &image)
    {
        KILN_TRY(image);
        const auto name = m_outputs.addImage(*image);
        KILN_TRY(name);
        json["image"] = *name;
        json["imagewidth"] = image->width();
        json["imageheight"] = image->height();
        return {};
    }

    static bool hasImage(const QJsonObject &json) { return !json["image"].toString().isEmpty(); }

    /// Like Tiled, it counts the tiles in the image as that is now.
    Result<void> resolveTileImage(QJsonObject &tileset, const SourceDocument &holder)
    {
        const QString text = tileset.value("image").toString();
        const auto number = [&](const char *key) { return std::clamp(tileset.value(key).toInt(), 0, maxImageSide); };
        TileGrid grid{{number("tilewidth"), number("tileheight")}, number("margin"), number("spacing")};
        if (grid.tile.isEmpty())
            return makeError(Tr::tr("This tileset gives its tiles no size. Save it again from Tiled."), holder.path,
                             holder.positionOf(text));
        auto image = readImage(tileset, holder);
        KILN_TRY(image);
        const auto fitting = [&](int side, int tile) {
            return std::max(0, side - grid.margin + grid.spacing) / (tile + grid.spacing);
        };
        grid.count = {fitting(image->width(), grid.tile.width()), fitting(image->height(), grid.tile.height())};
        if (const int columns = number("columns"); columns > 0 && columns != grid.count.width()) {
            m_files.report(
                makeWarning(Tr::tr("\"%1\" now has %2 columns of tiles, and had %3 when this was saved, so maps show "
                                   "other tiles. Open them in Tiled, which offers to adjust them.")
                                .arg(text, QString::number(grid.count.width()), QString::number(columns)),
                            holder.path, holder.positionOf(text)));
        }
        if (const int edge = m_files.settings().value("extrude").toInt(); edge > 0 && !grid.count.isEmpty()) {
            image = MapOutputs::extrude(*image, grid, edge, holder, text);
            grid = grid.extruded(edge);
        }
        tileset["margin"] = grid.margin;
        tileset["spacing"] = grid.spacing;
        tileset["columns"] = grid.count.width();
        tileset["tilecount"] = grid.count.width() * grid.count.height();
        return setImage(tileset, image);
    }

    Result<void> resolveTile(QJsonObject &tile, const SourceDocument &holder)
    {
        useTypeKey(tile);
        resolveProperties(tile, "type", holder);
        if (tile.value("objectgroup").isObject()) {
            QJsonObject shapes = tile.take("objectgroup").toObject();
            shapes["type"] = "objectgroup";
            const QScopedValueRollback inside(m_isInTileset, true);
            KILN_TRY(resolveLayer(shapes, holder));
            tile["objectgroup"] = shapes;
        }
        return hasImage(tile) ? setImage(tile, readImage(tile, holder)) : Result<void>();
    }

    Result<void> addTileset(QJsonObject json, const SourceDocument &holder, qint64 firstGid)
    {
        if (firstGid < 1 || firstGid > tileIdMask)
            return makeError(Tr::tr("A tileset has no valid \"firstgid\". Save the map again from Tiled."),
                             holder.path);
        std::optional<SourceDocument> external;
        if (const QString source = json.value("source").toString(); !source.isEmpty()) {
            auto document = holder.include(m_files, source);
            KILN_TRY(document);
            external = std::move(*document);
            json = external->file.json;
            if (json.value("type").toString(u"tileset"_s) != u"tileset" || !json.contains("tilewidth"))
                return makeError(Tr::tr("\"%1\" is not a tileset.").arg(source), holder.path,
                                 holder.positionOf(source));
            m_firstGids.insert(external->path, firstGid);
        }
        const SourceDocument &owner = external ? *external : holder;
        for (const char *key : {"type", "version", "tiledversion", "editorsettings"})
            json.remove(key);
        json["firstgid"] = firstGid;
        fillIn(json, {{"name", ""},
                      {"margin", 0},
                      {"spacing", 0},
                      {"columns", 0},
                      {"tilecount", json.value("tiles").toArray().size()}});
        resolveProperties(json, "class", owner);
        if (hasImage(json))
            KILN_TRY(resolveTileImage(json, owner));

        Tileset tileset{.span = json.value("tilecount").toInt()};
        KILN_TRY(changeEach(json, "tiles", [&](QJsonObject &tile) {
            auto verdict = resolveTile(tile, owner);
            const qint64 id = tile.value("id").toInt();
            tileset.tiles.insert(id, tile);
            tileset.span = std::max(tileset.span, id + 1);
            return verdict;
        }));
        tileset.json = json;
        m_tilesets[firstGid] = std::move(tileset);
        return {};
    }

    /// The tileset that has a number, and the tile's own number there.
    [[nodiscard]] std::pair<const Tileset *, qint64> findTile(qint64 gid) const
    {
        const qint64 number = gid & tileIdMask;
        const auto next = m_tilesets.upper_bound(number);
        if (next == m_tilesets.begin() || number - std::prev(next)->first >= std::prev(next)->second.span)
            return {};
        return {&std::prev(next)->second, number - std::prev(next)->first};
    }

    /// Its object, with the tile numbered as in the map, which gains the template's tileset if it lacks it.
    Result<QJsonObject> readTemplate(const QString &text, const SourceDocument &holder)
    {
        const auto document = holder.include(m_files, text);
        KILN_TRY(document);
        const QJsonObject &json = document->file.json;
        if (!json["object"].isObject())
            return makeError(Tr::tr("\"%1\" is not a template.").arg(text), holder.path, holder.positionOf(text));
        QJsonObject object = json["object"].toObject();
        useTypeKey(object);
        rebaseFiles(object, *document);
        const QJsonValue tileset = json["tileset"];
        if (!object.contains("gid") || m_isInTileset)
            return object;
        const auto path = document->find(m_files, tileset["source"].toString());
        KILN_TRY(path);
        if (!m_firstGids.contains(*path)) {
            const qint64 next =
                m_tilesets.empty() ? 1
                                   : m_tilesets.rbegin()->first + std::max<qint64>(m_tilesets.rbegin()->second.span, 1);
            KILN_TRY(addTileset(tileset.toObject(), *document, next));
        }
        object["gid"] =
            qint64(quint32(object.value("gid").toInteger())) - tileset["firstgid"].toInt(1) + m_firstGids[*path];
        return object;
    }

    Result<void> resolveObject(QJsonObject &object, const SourceDocument &holder)
    {
        useTypeKey(object);
        giveId(object, m_nextObjectId);
        QJsonArray inherited;
        if (const QString text = object.take("template").toString(); !text.isEmpty()) {
            const std::pair key(holder.path, text);
            if (!m_templates.contains(key)) {
                const auto model = readTemplate(text, holder);
                KILN_TRY(model);
                m_templates.insert(key, *model);
            }
            QJsonObject model = m_templates[key];
            inherited = model.take("properties").toArray();
            static const QStringList shapes{"ellipse", "capsule", "point", "polygon", "polyline", "text"};
            if (std::ranges::any_of(shapes, [&](const QString &shape) { return object.contains(shape); })) {
                for (const QString &shape : shapes)
                    model.remove(shape);
            }
            fillIn(object, model);
        }
        if (const auto [tileset, id] = findTile(object.value("gid").toInteger()); tileset) {
            const QJsonObject tile = tileset->tiles.value(id);
            const auto side = [&, set = tileset](const QString &name) {
                return tile[name].toInt(tile["image" + name].toInt(set->json["tile" + name].toInt()));
            };
            fillIn(object, {{"width", side(u"width"_s)}, {"height", side(u"height"_s)}});
            if (object.value("type").toString().isEmpty())
                object["type"] = tile["type"].toString();
            inherited = mergeProperties(tile["properties"].toArray(), inherited);
        }
        static const QJsonObject defaults{{"name", ""}, {"type", ""},  {"x", 0},        {"y", 0},
                                          {"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}};
        fillIn(object, defaults);
        resolveProperties(object, "type", holder, inherited);
        return {};
    }

    Result<void> resolveTiles(QJsonObject &block, const QJsonObject &layer)
    {
        const auto tiles = decodeTiles(block, layer, m_tilesLeft);
        KILN_TRY(tiles);
        const int line = block.take(lineKey).toInt();
        QJsonArray numbers;
        for (const quint32 gid : *tiles) {
            if ((gid & tileIdMask) != 0 && !m_hasStrayTile && !findTile(gid).first) {
                m_hasStrayTile = true;
                m_files.report(makeWarning(
                    Tr::tr("The layer \"%1\" has the tile %2, which is in no tileset. Erase it, or mend the tileset.")
                        .arg(layer["name"].toString(), QString::number(gid & tileIdMask)),
                    {}, {line, 0}));
            }
            numbers.append(qint64(gid));
        }
        block["data"] = numbers;
        return {};
    }

    Result<void> resolveTileLayer(QJsonObject &layer)
    {
        const QJsonObject stored = layer;
        layer.remove("encoding");
        layer.remove("compression");
        if (!m_isInfinite || !(layer.contains("chunks") || stored["data"].toString().trimmed().isEmpty()))
            return resolveTiles(layer, stored);

        layer.remove("data");
        layer.remove(lineKey);
        fillIn(layer, {{"chunks", QJsonArray()}});
        QRect bounds;
        KILN_TRY(changeEach(layer, "chunks", [&](QJsonObject &chunk) {
            const auto number = [&](const char *key) {
                return std::clamp(chunk.value(key).toInt(), -(1 << 28), 1 << 28);
            };
            bounds |= QRect(number("x"), number("y"), number("width"), number("height"));
            return resolveTiles(chunk, stored);
        }));
        layer["startx"] = bounds.x();
        layer["starty"] = bounds.y();
        layer["width"] = bounds.width();
        layer["height"] = bounds.height();
        return {};
    }

    Result<void> resolveLayer(QJsonObject &layer, const SourceDocument &holder)
    {
        fillIn(layer, {{"name", ""}, {"opacity", 1}, {"visible", true}, {"x", 0}, {"y", 0}});
        giveId(layer, m_nextLayerId);
        resolveProperties(layer, "class", holder);
        const QString type = layer.value("type").toString();
        if (type == u"tilelayer")
            return resolveTileLayer(layer);
        if (type == u"objectgroup") {
            fillIn(layer, {{"draworder", "topdown"}, {"objects", QJsonArray()}});
            return changeEach(layer, "objects", [&](QJsonObject &object) { return resolveObject(object, holder); });
        }
        if (type == u"imagelayer") {
            fillIn(layer, {{"image", ""}});
            return hasImage(layer) ? setImage(layer, readImage(layer, holder)) : Result<void>();
        }
        fillIn(layer, {{"layers", QJsonArray()}});
        return changeEach(layer, "layers", [&](QJsonObject &inner) { return resolveLayer(inner, holder); });
    }

    const SourceDocument &m_map;
    FileView &m_files;
    MapOutputs &m_outputs;
    const TiledClasses m_classes;
    std::map<qint64, Tileset> m_tilesets; ///< By their first numbers.
    QHash<QString, qint64> m_firstGids;   ///< Of external tilesets, by path.
    QHash<std::pair<QString, QString>, QJsonObject> m_templates;
    qint64 m_nextLayerId = m_map.file.json["nextlayerid"].toInt(1);
    qint64 m_nextObjectId = m_map.file.json["nextobjectid"].toInt(1);
    qint64 m_tilesLeft = maxTiles;
    bool m_isInfinite = false;
    bool m_isInTileset = false; ///< A tile's shapes bring in no tileset, which could be their own.
    bool m_hasStrayTile = false;
};

} // namespace

Result<QJsonObject> assembleTiledMap(const SourceDocument &map, FileView &files, MapOutputs &outputs)
{
    auto classes = readClasses(files);
    KILN_TRY(classes);
    return Assembler(map, files, outputs, std::move(*classes)).run();
}

} // namespace kiln::tilemap
