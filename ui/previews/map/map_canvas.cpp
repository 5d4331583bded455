#include "ui/previews/map/map_canvas.h"

#include "core/formats/image/image_reader.h"

#include <QPainter>

namespace kiln::previews {

QString MapCanvas::fileOf(const QJsonValue &name) const
{
    return fileEndingIn(m_reading.request().files, u'/' + name.toString());
}

QImage MapCanvas::image(const QJsonValue &name)
{
    const QString text = name.toString();
    if (!text.isEmpty() && !m_images.contains(text)) {
        const auto image = loadImage(m_reading, fileOf(name), maxImageSide);
        if (!image)
            m_error = image.error();
        m_images.insert(text, image ? image->convertToFormat(QImage::Format_ARGB32_Premultiplied) : QImage());
    }
    return m_images.value(text);
}

Result<QJsonObject> MapCanvas::json(const QJsonValue &name)
{
    const auto bytes = m_reading.read(fileOf(name));
    KILN_TRY(bytes);
    return QJsonDocument::fromJson(*bytes).object();
}

Result<Picture> MapCanvas::paint(const QRectF &area, const QString &format, const std::function<void(QPainter &)> &draw)
{
    constexpr double longestSide = 4096, farthest = 1e9;
    if (area.isEmpty() || std::max(area.width(), area.height()) > farthest)
        return makeError(Tr::tr("This map is empty, or too large to draw."));
    const double scale = std::min(1.0, longestSide / std::max(area.width(), area.height()));
    QImage image((area.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    draw(painter);
    painter.end();
    KILN_TRY(m_reading.proceed());
    if (m_error)
        return *m_error;
    Picture picture(image);
    picture.format = format;
    picture.extent = sizeText(area.size().toSize());
    return picture;
}

} // namespace kiln::previews
