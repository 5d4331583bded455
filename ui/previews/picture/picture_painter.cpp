#include "ui/previews/picture/picture_painter.h"

#include "core/formats/image/pixels.h"
#include "ui/style/theme.h"

namespace kiln::previews {
namespace {

constexpr int tilesEachWay = 4;

QBrush groundFor(const Picture &picture, const Look &look)
{
    constexpr int square = 8;
    const bool isDark = picture.isGlyphs || themeColor(Tone::Window).lightness() < 128;
    const QColor plain = isDark ? QColor(0x2b2927) : QColor(0xffffff);
    if (!look.hasCheckerboard || picture.isSampleText)
        return plain;
    QImage board(2 * square, 2 * square, QImage::Format_RGB32);
    board.fill(plain);
    QPainter painter(&board);
    for (const int corner : {0, square})
        painter.fillRect(corner, corner, square, square, isDark ? QColor(0x45413e) : QColor(0xd9d5d0));
    painter.end();
    return board;
}

void amplify(QImage &difference, const Look &look)
{
    for (BytePixel &pixel : pixelsOf<BytePixel>(difference)) {
        const quint8 floor = look.channels == Channels::All ? std::exchange(pixel[3], quint8(255)) : 0;
        for (quint8 &value : pixel)
            value = quint8(std::min(std::max(value, floor) * look.gain, 255));
    }
}

void isolate(QImage &image, Channels channels)
{
    if (channels == Channels::All)
        return;
    if (channels == Channels::Color)
        return makeOpaque(image);
    const size_t channel = size_t(channels) - size_t(Channels::Red);
    for (BytePixel &pixel : pixelsOf<BytePixel>(image))
        pixel = {pixel[channel], pixel[channel], pixel[channel], 255};
}

void paintTile(QPainter &painter, const Picture &picture, const QRectF &place, const QRect &area, const Look &look)
{
    const QRectF visible = place & QRectF(area);
    if (visible.isEmpty())
        return;
    const QSizeF devicePixels = place.size() * painter.device()->devicePixelRatio();
    const auto enough =
        std::find_if(picture.reductions.crbegin(), picture.reductions.crend(), [&](const QImage &image) {
            return image.width() >= devicePixels.width() && image.height() >= devicePixels.height();
        });
    const QImage &image = enough == picture.reductions.crend() ? picture.image() : *enough;

    const QTransform toView = QTransform::fromTranslate(place.x(), place.y())
                                  .scale(place.width() / image.width(), place.height() / image.height());
    const QRect needed = toView.inverted().mapRect(visible).toAlignedRect().adjusted(-1, -1, 1, 1) & image.rect();
    QImage piece = image.copy(needed);
    if (picture.isDifference)
        amplify(piece, look);
    isolate(piece, look.channels);

    // From twice the size on, an artist wants to see the pixels themselves.
    const double scale = devicePixels.width() / image.width();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 2 && std::abs(scale - 1) > 1e-3);
    painter.drawImage(toView.mapRect(QRectF(needed)), piece.convertToFormat(QImage::Format_ARGB32_Premultiplied));
}

} // namespace

void paintPicture(QPainter &painter, const Picture &picture, const QRectF &place, const QRect &area, const Look &look)
{
    const int reach = look.isTiled ? tilesEachWay : 0;
    const QPointF across(reach * place.width(), reach * place.height());
    const QRectF covered(place.topLeft() - across, place.bottomRight() + across);
    painter.save();
    painter.setClipRect(area);
    painter.fillRect(picture.isSampleText ? QRectF(area) : covered & QRectF(area), groundFor(picture, look));
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column)
            paintTile(painter, picture, place.translated(column * place.width(), row * place.height()), area, look);
    }
    painter.restore();
}

} // namespace kiln::previews
