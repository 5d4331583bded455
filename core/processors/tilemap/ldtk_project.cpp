#include "core/processors/tilemap/ldtk_project.h"

#include "core/formats/image/image_reader.h"

#include <QJsonArray>

namespace kiln::tilemap {
namespace {

/// A picture of several tiles, such as an entity's, would fall apart among extruded ones. So the original image
/// follows below them, for every rectangle to point into.
QImage stacked(const QImage &top, const QImage &bottom)
{
    QImage image = top.copy(0, 0, std::max(top.width(), bottom.width()), top.height() + bottom.height());
    for (int y = 0; y < bottom.height() && !image.isNull(); ++y)
        std::copy_n(bottom.constScanLine(y), bottom.bytesPerLine(), image.scanLine(top.height() + y));
    return image;
}

class Assembler
{
public:
    Assembler(const SourceDocument &project, FileView &files, MapOutputs &outputs)
        : m_project(project), m_files(files), m_outputs(outputs)
    {}

    Result<QJsonObject> run()
    {
        QJsonObject project = m_project.file.json;
        if (!project.value("defs").isObject())
            return makeError(
                Tr::tr("This is not a project of LDtk's. To ship it as it is, send it to \"copy\" in pipeline.json."));
        KILN_TRY(readLevels());
        QJsonObject definitions = project.take("defs").toObject();
        QJsonArray tilesets;
        for (const QJsonValue item : definitions.take("tilesets").toArray()) {
            QJsonObject tileset = item.toObject();
            KILN_TRY(resolveTileset(tileset));
            tilesets.append(tileset);
        }
        project["defs"] = definitions;
        KILN_TRY(resolveObject(project, m_project));
        definitions = project.take("defs").toObject();
        definitions["tilesets"] = tilesets;
        project["defs"] = definitions;
        return project;
    }

private:
    struct Tileset
    {
        QString image;
        TileGrid grid;
        int originalTop = 0; ///< Where the image lies as it was, if it was extruded.
    };

    Result<void> readLevels()
    {
        for (const Link &link : m_project.file.links) {
            if (link.kind != Link::Kind::Part || m_levels.contains(link.text))
                continue;
            auto level = m_project.include(m_files, link.text);
            KILN_TRY(level);
            if (!level->file.json.contains("layerInstances"))
                return makeError(Tr::tr("\"%1\" is not a level.").arg(link.text), m_project.path, link.position);
            m_levels.insert(link.text, *level);
        }
        if (m_edge > 0) {
            findRectangles(m_project.file.json);
            for (const SourceDocument &level : std::as_const(m_levels))
                findRectangles(level.file.json);
        }
        return {};
    }

    static bool isRectangle(const QJsonObject &json)
    {
        return json.contains("tilesetUid") && (json.contains("y") || json.contains("srcRect"));
    }

    void moveRectangle(QJsonObject &json) const
    {
        const int top = m_tilesets.value(json.value("tilesetUid").toInt()).originalTop;
        if (const QJsonValue old = json.value("srcRect"); old.isArray()) // Before LDtk 1.0.
            json["srcRect"] = QJsonArray{old[0], old[1].toDouble() + top, old[2], old[3]};
        else
            json["y"] = json.value("y").toDouble() + top;
    }

    void findRectangles(const QJsonValue &value)
    {
        const QJsonObject object = value.toObject();
        if (isRectangle(object))
            m_hasRectangles.insert(object["tilesetUid"].toInt());
        for (const QJsonValue member : object)
            findRectangles(member);
        for (const QJsonValue item : value.toArray())
            findRectangles(item);
    }

    Result<void> resolveTileset(QJsonObject &json)
    {
        const QString text = json.value("relPath").toString();
        if (text.isEmpty())
            return {};
        auto image = m_outputs.readImage(m_project, text);
        KILN_TRY(image);
        const auto number = [&](const char *key) { return std::clamp(json.value(key).toInt(), 0, maxImageSide); };
        const int side = std::max(number("tileGridSize"), 1), uid = json.value("uid").toInt();
        Tileset tileset{.grid = {{side, side}, number("padding"), number("spacing")}};
        TileGrid &grid = tileset.grid;
        // LDtk counts a tile that the image's edge cuts.
        const auto fitting = [&](int length) {
            return std::max(1, (length - 2 * grid.margin + side + grid.spacing - 1) / (side + grid.spacing));
        };
        grid.count = {fitting(image->width()), fitting(image->height())};
        if (m_edge > 0) {
            const auto extruded = MapOutputs::extrude(*image, grid, m_edge, m_project, text);
            KILN_TRY(extruded);
            tileset.originalTop = extruded->height();
            image = m_hasRectangles.contains(uid) ? stacked(*extruded, *image) : *extruded;
            json["padding"] = grid.extruded(m_edge).margin;
            json["spacing"] = grid.extruded(m_edge).spacing;
            json["pxWid"] = image->width();
            json["pxHei"] = image->height();
        }
        const auto name = m_outputs.addImage(*image);
        KILN_TRY(name);
        json["relPath"] = tileset.image = *name;
        m_tilesets.insert(uid, tileset);
        return {};
    }

    Result<void> resolveImage(QJsonObject &json, const char *key, const SourceDocument &holder)
    {
        const QString text = json.value(key).toString();
        if (text.isEmpty())
            return {};
        if (!m_images.contains(text)) {
            const auto image = m_outputs.readImage(holder, text);
            const auto name = image ? m_outputs.addImage(*image) : image.error();
            KILN_TRY(name);
            m_images.insert(text, *name);
        }
        json[key] = m_images[text];
        return {};
    }

    void moveTiles(QJsonObject &layer, const char *key, const TileGrid &grid) const
    {
        QJsonArray moved;
        for (const QJsonValue item : layer.take(key).toArray()) {
            const auto along = [&](int axis) {
                const int start = std::clamp(item["src"][axis].toInt(), 0, maxImageSide);
                return start + m_edge * (1 + 2 * ((start - grid.margin) / (grid.tile.width() + grid.spacing)));
            };
            QJsonObject tile = item.toObject();
            tile["src"] = QJsonArray{along(0), along(1)};
            moved.append(tile);
        }
        layer[key] = moved;
    }

    Result<void> resolveLayer(QJsonObject &layer, const SourceDocument &holder)
    {
        const auto tileset = m_tilesets.constFind(layer.value("__tilesetDefUid").toInt(-1));
        if (tileset == m_tilesets.cend())
            return resolveImage(layer, "__tilesetRelPath", holder);
        layer["__tilesetRelPath"] = tileset->image;
        if (m_edge > 0) {
            moveTiles(layer, "gridTiles", tileset->grid);
            moveTiles(layer, "autoLayerTiles", tileset->grid);
        }
        return {};
    }

    Result<void> resolveLevelFile(QJsonObject &level)
    {
        const QString text = level.value("externalRelPath").toString();
        if (!m_levels.contains(text))
            return {};
        const SourceDocument document = m_levels.take(text);
        QJsonObject json = document.file.json;
        KILN_TRY(resolveObject(json, document));
        const auto name = m_outputs.addLevel(json);
        KILN_TRY(name);
        level["externalRelPath"] = *name;
        return {};
    }

    /// By its keys and not by its place, which has changed between LDtk's versions.
    Result<void> resolveObject(QJsonObject &json, const SourceDocument &holder)
    {
        KILN_TRY(resolveImage(json, "bgRelPath", holder));
        if (json.contains("__tilesetRelPath"))
            KILN_TRY(resolveLayer(json, holder));
        if (&holder == &m_project)
            KILN_TRY(resolveLevelFile(json));
        if (m_edge > 0 && isRectangle(json))
            moveRectangle(json);
        static const QStringList bulk{"gridTiles", "autoLayerTiles", "intGridCsv", "intGrid"};
        for (auto member = json.begin(); member != json.end(); ++member) {
            if ((member->isObject() || member->isArray()) && !bulk.contains(member.key())) {
                const auto value = resolveValue(*member, holder);
                KILN_TRY(value);
                *member = *value;
            }
        }
        return {};
    }

    Result<QJsonValue> resolveValue(const QJsonValue &value, const SourceDocument &holder)
    {
        if (value.isObject()) {
            QJsonObject object = value.toObject();
            KILN_TRY(resolveObject(object, holder));
            return object;
        }
        if (!value.isArray())
            return value;
        QJsonArray items;
        for (const QJsonValue item : value.toArray()) {
            const auto resolved = resolveValue(item, holder);
            KILN_TRY(resolved);
            items.append(*resolved);
        }
        return items;
    }

    const SourceDocument &m_project;
    FileView &m_files;
    MapOutputs &m_outputs;
    const int m_edge = m_files.settings().value("extrude").toInt();
    QMap<QString, SourceDocument> m_levels; ///< Those not yet written, by their links.
    QSet<int> m_hasRectangles;
    QHash<int, Tileset> m_tilesets;
    QHash<QString, QString> m_images;
};

} // namespace

Result<QJsonObject> assembleLdtkProject(const SourceDocument &project, FileView &files, MapOutputs &outputs)
{
    return Assembler(project, files, outputs).run();
}

} // namespace kiln::tilemap
