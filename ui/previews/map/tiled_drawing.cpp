#include "ui/previews/map/map_canvas.h"

#include <QPainter>

namespace kiln::previews {
namespace {

enum TileBits : quint32 { FlipX = 1U << 31, FlipY = 1U << 30, SwapOrTurn60 = 1U << 29, Turn120 = 1U << 28 };

QPointF pointOf(const QJsonValue &json, const char *x = "x", const char *y = "y")
{
    return {json[x].toDouble(), json[y].toDouble()};
}

/// Where a map's cells and objects lie.
struct Grid
{
    explicit Grid(const QJsonObject &map)
        : orientation(map["orientation"].toString()), cell(map["tilewidth"].toInt(), map["tileheight"].toInt()),
          rows(map["height"].toInt()), isIsometric(orientation == u"isometric"),
          isHexagonal(orientation == u"hexagonal"), isStaggered(isHexagonal || orientation == u"staggered"),
          shiftsColumns(map["staggeraxis"] == u"x"_s), shiftsEven(map["staggerindex"] == u"even"_s),
          side(isHexagonal ? map["hexsidelength"].toInt() : 0)
    {}

    [[nodiscard]] QRectF boxOf(int x, int y) const
    {
        const double width = cell.width(), height = cell.height();
        const auto shift = [this](int index) { return bool(index & 1) != shiftsEven ? 0.5 : 0; };
        if (isIsometric)
            return {QPointF((double(x) - y + rows - 1) * width / 2, (double(x) + y) * height / 2), cell};
        if (isStaggered && shiftsColumns)
            return {QPointF(x * (width + side) / 2, (y + shift(x)) * height), cell};
        if (isStaggered)
            return {QPointF((x + shift(y)) * width, y * (height + side) / 2), cell};
        return {QPointF(x * width, y * height), cell};
    }

    [[nodiscard]] QRectF boundsOf(const QRect &cells) const
    {
        QRectF bounds;
        for (const int x : {cells.left(), std::min(cells.left() + 1, cells.right()), cells.right()}) {
            for (const int y : {cells.top(), std::min(cells.top() + 1, cells.bottom()), cells.bottom()})
                bounds |= boxOf(x, y);
        }
        return cells.isEmpty() ? QRectF() : bounds;
    }

    /// From objects' coordinates, which on an isometric map run along its axes.
    [[nodiscard]] QTransform projection() const
    {
        const double across = cell.width() / (2 * std::max(cell.height(), 1.0));
        return isIsometric ? QTransform(across, 0.5, -across, 0.5, rows * cell.width() / 2, 0) : QTransform();
    }

    QString orientation;
    QSizeF cell;
    int rows;
    bool isIsometric, isHexagonal, isStaggered, shiftsColumns, shiftsEven;
    int side;
};

struct Tile
{
    QImage image;
    QRectF source;
    QPointF offset;
    QString alignment;
    bool fillsCell = false;
};

class MapDrawing
{
public:
    MapDrawing(MapCanvas &canvas, const QJsonObject &map) : m_canvas(canvas), m_map(map), m_grid(map) {}

    Result<Picture> paint()
    {
        for (const QJsonValue tileset : m_map["tilesets"].toArray())
            m_tilesets[tileset["firstgid"].toInteger()] = tileset;
        QRectF area = boundsOf(m_map);
        if (!m_map["infinite"].toBool() || area.isEmpty())
            area |= m_grid.boundsOf({0, 0, m_map["width"].toInt(), m_map["height"].toInt()});
        if (const QRectF sane(-1e8, -1e8, 2e8, 2e8); sane.contains(area))
            area = area.toAlignedRect();
        return m_canvas.paint(area, u"Tiled"_s, [&](QPainter &painter) {
            if (const QColor ground = QColor::fromString(m_map["backgroundcolor"].toString()); ground.isValid())
                painter.fillRect(area, ground);
            drawLayer(painter, m_map);
        });
    }

private:
    [[nodiscard]] QRectF boundsOf(const QJsonValue &layer) const
    {
        QRectF bounds;
        if (layer["type"] == u"tilelayer"_s)
            bounds = m_grid.boundsOf(
                {layer["startx"].toInt(), layer["starty"].toInt(), layer["width"].toInt(), layer["height"].toInt()});
        else if (layer["visible"].toBool())
            bounds = {0, 0, layer["imagewidth"].toDouble(), layer["imageheight"].toDouble()};
        for (const QJsonValue inner : layer["layers"].toArray())
            bounds |= boundsOf(inner);
        return bounds.translated(pointOf(layer, "offsetx", "offsety"));
    }

    const Tile &tileOf(quint32 gid)
    {
        const qint64 number = gid & (Turn120 - 1);
        const auto [known, isNew] = m_tiles.try_emplace(number);
        const auto next = m_tilesets.upper_bound(number);
        if (isNew && next != m_tilesets.begin())
            known->second = findTile(std::prev(next)->second, int(number - std::prev(next)->first));
        return known->second;
    }

    Tile findTile(const QJsonValue &tileset, int id)
    {
        Tile tile{.image = m_canvas.image(tileset["image"]),
                  .offset = pointOf(tileset["tileoffset"]),
                  .alignment = tileset["objectalignment"].toString(u"unspecified"_s),
                  .fillsCell = tileset["tilerendersize"] == u"grid"_s};
        if (!tile.image.isNull()) {
            const QSizeF size(tileset["tilewidth"].toInt(), tileset["tileheight"].toInt());
            const double margin = tileset["margin"].toInt(), spacing = tileset["spacing"].toInt();
            const auto [row, column] = std::div(id, std::max(tileset["columns"].toInt(), 1));
            tile.source = {
                QPointF(margin + column * (size.width() + spacing), margin + row * (size.height() + spacing)), size};
            return tile;
        }
        for (const QJsonValue own : tileset["tiles"].toArray()) {
            if (own["id"].toInt() == id) {
                tile.image = m_canvas.image(own["image"]);
                tile.source = {pointOf(own), QSizeF(own["width"].toInt(tile.image.width()),
                                                    own["height"].toInt(tile.image.height()))};
            }
        }
        return tile;
    }

    void drawTile(QPainter &painter, quint32 gid, QSizeF size, QPointF bottomLeft)
    {
        const Tile &tile = tileOf(gid);
        const bool swaps = (gid & SwapOrTurn60) && !m_grid.isHexagonal;
        const QSizeF taken = swaps ? size.transposed() : size;
        const QTransform before = painter.transform();
        painter.translate(bottomLeft + tile.offset + QPointF(taken.width(), -taken.height()) / 2);
        if (m_grid.isHexagonal)
            painter.rotate((gid & SwapOrTurn60 ? 60 : 0) + (gid & Turn120 ? 120 : 0));
        painter.scale(gid & FlipX ? -1 : 1, gid & FlipY ? -1 : 1);
        if (swaps)
            painter.setTransform({0, 1, 1, 0, 0, 0}, true);
        painter.drawImage({QPointF(-size.width(), -size.height()) / 2, size}, tile.image, tile.source);
        painter.setTransform(before);
    }

    void drawTiles(QPainter &painter, const QJsonValue &layer)
    {
        std::vector<std::pair<QPointF, quint32>> cells;
        for (const QJsonValue block : layer["chunks"].toArray({layer})) {
            const int width = std::max(block["width"].toInt(), 1);
            const QPoint corner = pointOf(block).toPoint();
            for (int index = 0; const QJsonValue number : block["data"].toArray()) {
                const auto [row, column] = std::div(index++, width);
                if (const auto gid = quint32(number.toInteger()))
                    cells.emplace_back(m_grid.boxOf(corner.x() + column, corner.y() + row).bottomLeft(), gid);
            }
        }
        const QString order = m_grid.orientation == u"orthogonal" ? m_map["renderorder"].toString() : QString();
        const int across = order.startsWith(u"left") ? -1 : 1, down = order.endsWith(u"up") ? -1 : 1;
        std::ranges::sort(cells, {},
                          [&](const auto &cell) { return std::pair(cell.first.y() * down, cell.first.x() * across); });
        for (const auto &[place, gid] : cells) {
            if (m_canvas.isCancelled())
                return;
            const Tile &tile = tileOf(gid);
            drawTile(painter, gid, tile.fillsCell ? m_grid.cell : tile.source.size(), place);
        }
    }

    void drawTileObject(QPainter &painter, quint32 gid, QSizeF size)
    {
        QString alignment = tileOf(gid).alignment;
        if (alignment == u"unspecified")
            alignment = m_grid.isIsometric ? u"bottom"_s : u"bottomleft"_s;
        const double x = alignment.endsWith(u"left") ? 0 : alignment.endsWith(u"right") ? 1 : 0.5;
        const double y = alignment.startsWith(u"bottom") ? 0 : alignment.startsWith(u"top") ? 1 : 0.5;
        drawTile(painter, gid, size, {-x * size.width(), y * size.height()});
    }

    void drawShape(QPainter &painter, const QJsonValue &object, QSizeF size) const
    {
        const QTransform projection = m_grid.projection();
        painter.setTransform({projection.m11(), projection.m12(), projection.m21(), projection.m22(), 0, 0}, true);
        QPolygonF points;
        for (const QJsonValue point : object["polygon"].toArray(object["polyline"].toArray()))
            points.append(pointOf(point));
        if (object["polygon"].isArray())
            painter.drawPolygon(points);
        else if (!points.isEmpty())
            painter.drawPolyline(points);
        else if (size.isEmpty())
            painter.drawEllipse(QPointF(), 4, 4);
        else if (object["ellipse"].toBool())
            painter.drawEllipse({QPointF(), size});
        else
            painter.drawRect({QPointF(), size});
    }

    void drawObjects(QPainter &painter, const QJsonValue &layer)
    {
        std::vector<std::pair<QPointF, QJsonValue>> objects;
        for (const QJsonValue object : layer["objects"].toArray()) {
            if (object["visible"].toBool(true))
                objects.emplace_back(m_grid.projection().map(pointOf(object)), object);
        }
        if (layer["draworder"] != u"index"_s)
            std::ranges::stable_sort(objects, {}, [](const auto &object) { return object.first.y(); });
        painter.setPen(QPen(QColor::fromString(layer["color"].toString(u"#ffcc00"_s)), 2));
        for (const auto &[place, object] : std::as_const(objects)) {
            const QSizeF size(object["width"].toDouble(), object["height"].toDouble());
            painter.save();
            painter.translate(place);
            painter.rotate(object["rotation"].toDouble());
            if (const auto gid = quint32(object["gid"].toInteger()))
                drawTileObject(painter, gid, size);
            else
                drawShape(painter, object, size);
            painter.restore();
        }
    }

    void drawImage(QPainter &painter, const QJsonValue &layer)
    {
        const QImage image = m_canvas.image(layer["image"]);
        const QRectF all = painter.transform().inverted().mapRect(QRectF(painter.viewport()));
        const QRectF across = layer["repeatx"].toBool() ? all : image.rect(),
                     down = layer["repeaty"].toBool() ? all : image.rect();
        if (!image.isNull())
            painter.fillRect(QRectF(across.x(), down.y(), across.width(), down.height()), image);
    }

    /// The map itself is like a group.
    void drawLayer(QPainter &painter, const QJsonValue &layer)
    {
        if (!layer["visible"].toBool(true))
            return;
        painter.save();
        painter.translate(pointOf(layer, "offsetx", "offsety"));
        painter.setOpacity(painter.opacity() * layer["opacity"].toDouble(1));
        drawImage(painter, layer);
        drawTiles(painter, layer);
        drawObjects(painter, layer);
        for (const QJsonValue inner : layer["layers"].toArray())
            drawLayer(painter, inner);
        painter.restore();
    }

    MapCanvas &m_canvas;
    const QJsonObject &m_map;
    const Grid m_grid;
    std::map<qint64, QJsonValue> m_tilesets;
    std::unordered_map<qint64, Tile> m_tiles;
};

} // namespace

Result<Picture> drawTiledMap(Reading &reading, const QJsonObject &map)
{
    MapCanvas canvas(reading);
    return MapDrawing(canvas, map).paint();
}

} // namespace kiln::previews
