#include "ui/previews/map/map_canvas.h"

#include <QPainter>

namespace kiln::previews {
namespace {

QPointF pointOf(const QJsonValue &pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

QJsonValue withUid(const QJsonValue &list, const QJsonValue &uid)
{
    for (const QJsonValue item : list.toArray()) {
        if (item["uid"] == uid)
            return item;
    }
    return {};
}

class LevelDrawing
{
public:
    LevelDrawing(MapCanvas &canvas, QPainter &painter, QJsonValue definitions)
        : m_canvas(canvas), m_painter(painter), m_definitions(std::move(definitions))
    {}

    void draw(const QJsonObject &level, const QRectF &area)
    {
        m_painter.fillRect(area, QColor::fromString(level["__bgColor"].toString()));
        if (const QJsonValue place = level["__bgPos"]; place.isObject()) {
            const QJsonValue crop = place["cropRect"];
            const QRectF from(pointOf(crop), QSizeF(crop[2].toDouble(), crop[3].toDouble()));
            const QPointF scale = pointOf(place["scale"]);
            m_painter.drawImage(
                {pointOf(place["topLeftPx"]), QSizeF(from.width() * scale.x(), from.height() * scale.y())},
                m_canvas.image(level["bgRelPath"]), from);
        }
        // The top layer comes first.
        const QJsonArray layers = level["layerInstances"].toArray();
        for (qsizetype index = layers.size() - 1; index >= 0 && !m_canvas.isCancelled(); --index) {
            if (layers[index]["visible"].toBool(true))
                drawLayer(layers[index]);
        }
    }

private:
    void drawLayer(const QJsonValue &layer)
    {
        m_painter.save();
        m_painter.translate(layer["__pxTotalOffsetX"].toDouble(), layer["__pxTotalOffsetY"].toDouble());
        m_painter.setOpacity(layer["__opacity"].toDouble(1));
        if (layer["__tilesetRelPath"].isString())
            drawTiles(layer);
        else
            drawGrid(layer);
        for (const QJsonValue entity : layer["entityInstances"].toArray())
            drawEntity(entity, layer["__gridSize"].toDouble());
        m_painter.restore();
    }

    void drawTiles(const QJsonValue &layer)
    {
        const QImage image = m_canvas.image(layer["__tilesetRelPath"]);
        const double side = withUid(m_definitions["tilesets"], layer["__tilesetDefUid"])["tileGridSize"].toDouble();
        for (const QJsonValue tile :
             layer[layer["__type"] == u"Tiles"_s ? u"gridTiles" : u"autoLayerTiles"].toArray()) {
            const int flips = tile["f"].toInt();
            m_painter.save();
            m_painter.setOpacity(m_painter.opacity() * tile["a"].toDouble(1));
            m_painter.translate(pointOf(tile["px"]) + QPointF(side, side) / 2);
            m_painter.scale(flips & 1 ? -1 : 1, flips & 2 ? -1 : 1);
            m_painter.drawImage(-QPointF(side, side) / 2, image, QRectF(pointOf(tile["src"]), QSizeF(side, side)));
            m_painter.restore();
        }
    }

    void drawGrid(const QJsonValue &layer)
    {
        QHash<int, QColor> colors;
        for (const QJsonValue value : withUid(m_definitions["layers"], layer["layerDefUid"])["intGridValues"].toArray())
            colors.insert(value["value"].toInt(), QColor::fromString(value["color"].toString()));
        const int columns = std::max(layer["__cWid"].toInt(), 1);
        const double side = layer["__gridSize"].toDouble();
        for (int cell = 0; const QJsonValue value : layer["intGridCsv"].toArray()) {
            const auto [row, column] = std::div(cell++, columns);
            if (colors.contains(value.toInt()))
                m_painter.fillRect(QRectF(column * side, row * side, side, side), colors[value.toInt()]);
        }
    }

    void drawEntity(const QJsonValue &entity, double gridSide)
    {
        const QSizeF size(entity["width"].toDouble(gridSide), entity["height"].toDouble(gridSide));
        const QPointF pivot = pointOf(entity["__pivot"]);
        const QRectF box(pointOf(entity["px"]) - QPointF(pivot.x() * size.width(), pivot.y() * size.height()), size);
        const QJsonValue tile = entity["__tile"];
        const QImage image = m_canvas.image(withUid(m_definitions["tilesets"], tile["tilesetUid"])["relPath"]);
        if (!image.isNull() && tile["w"].isDouble()) {
            m_painter.drawImage(box, image,
                                QRect(tile["x"].toInt(), tile["y"].toInt(), tile["w"].toInt(), tile["h"].toInt()));
        } else {
            m_painter.setPen(QColor::fromString(entity["__smartColor"].toString(u"#ffcc00"_s)));
            m_painter.drawRect(box);
        }
    }

    MapCanvas &m_canvas;
    QPainter &m_painter;
    const QJsonValue m_definitions;
};

} // namespace

Result<Picture> drawLdtkLevel(Reading &reading, const QJsonObject &project)
{
    QJsonArray levels = project["levels"].toArray();
    for (const QJsonValue world : project["worlds"].toArray()) {
        for (const QJsonValue level : world["levels"].toArray())
            levels.append(level);
    }
    MapCanvas canvas(reading);
    const QJsonValue chosen = levels.at(reading.part(levels.size()));
    const auto level =
        chosen["externalRelPath"].isString() ? canvas.json(chosen["externalRelPath"]) : chosen.toObject();
    KILN_TRY(level);
    const QRectF area(0, 0, chosen["pxWid"].toDouble(), chosen["pxHei"].toDouble());
    auto picture = canvas.paint(
        area, u"LDtk"_s, [&](QPainter &painter) { LevelDrawing(canvas, painter, project["defs"]).draw(*level, area); });
    KILN_TRY(picture);
    for (const QJsonValue each : std::as_const(levels))
        picture->parts.append(each["identifier"].toString());
    return picture;
}

} // namespace kiln::previews
