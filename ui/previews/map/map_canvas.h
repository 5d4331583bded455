#pragma once

#include "ui/previews/picture/picture.h"

class QPainter;

namespace kiln::previews {

/// What drawing a built tile map needs: its data files, and a picture to draw on.
class MapCanvas
{
public:
    explicit MapCanvas(Reading &reading) : m_reading(reading) {}

    /// The data file that the map's JSON names. An image that cannot be read is null, and fails paint().
    [[nodiscard]] QImage image(const QJsonValue &name);
    [[nodiscard]] Result<QJsonObject> json(const QJsonValue &name);
    [[nodiscard]] bool isCancelled() const { return !m_reading.proceed(); }

    /// Has `draw` fill `area`, which is in the map's pixels. A very large map is drawn smaller.
    [[nodiscard]] Result<Picture> paint(const QRectF &area, const QString &format,
                                        const std::function<void(QPainter &)> &draw);

private:
    [[nodiscard]] QString fileOf(const QJsonValue &name) const;

    Reading &m_reading;
    QHash<QString, QImage> m_images;
    std::optional<Diagnostic> m_error;
};

/// Tiles, images and objects, in any of Tiled's orientations.
[[nodiscard]] Result<Picture> drawTiledMap(Reading &reading, const QJsonObject &map);
/// The chosen level.
[[nodiscard]] Result<Picture> drawLdtkLevel(Reading &reading, const QJsonObject &project);

} // namespace kiln::previews
