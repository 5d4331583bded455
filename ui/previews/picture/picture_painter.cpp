#include "ui/previews/picture/picture_painter.h"

#include "core/formats/image/cube_map.h"
#include "ui/style/theme.h"

#include <numbers>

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

/// The distance from the eye to the view, in its pixels.
double focalLength(QSize view, const Look &look)
{
    return std::max(view.width(), view.height()) * look.zoom / 2;
}

QImage seenFromInside(const Picture &picture, QSize size, const Look &look)
{
    using std::numbers::pi;
    const double focal = focalLength(size, look);
    const auto enough = std::find_if(picture.reductions.crbegin(), picture.reductions.crend(),
                                     [&](const QImage &image) { return image.width() >= 2 * pi * focal; });
    const QImage &source = enough == picture.reductions.crend() ? picture.image() : *enough;
    const auto texels = pixelsOf<BytePixel>(source);
    const double yaw = (look.center.x() - 0.5) * 2 * pi, pitch = (0.5 - look.center.y()) * pi;
    const double sinYaw = std::sin(yaw), cosYaw = std::cos(yaw), margin = 2.0 / source.width();

    QImage seen(size, QImage::Format_RGBA8888);
    auto pixel = pixelsOf<BytePixel>(seen).begin();
    for (int row = 0; row < size.height(); ++row) {
        const double up = (size.height() - 1) / 2.0 - row;
        const double y = up * std::cos(pitch) + focal * std::sin(pitch);
        const double ahead = focal * std::cos(pitch) - up * std::sin(pitch);
        for (int column = 0; column < size.width(); ++column) {
            const double right = column - (size.width() - 1) / 2.0;
            const double x = right * cosYaw + ahead * sinYaw, z = ahead * cosYaw - right * sinYaw;
            const QPointF place = picture.isCube ? placeInCross(x, y, z, margin) : placeInPanorama(x, y, z);
            *pixel++ = texels[size_t(std::min(int(place.y() * source.height()), source.height() - 1)) * source.width()
                              + std::min(int(place.x() * source.width()), source.width() - 1)];
        }
    }
    return seen;
}

} // namespace

void paintSurroundings(QPainter &painter, const Picture &picture, QSize view, const QRect &area, const Look &look)
{
    // As many as can be worked out within a frame.
    constexpr double maxPixels = 400'000;
    const double scale = std::min(std::sqrt(maxPixels / (double(view.width()) * view.height())), 1.0);
    QImage seen = seenFromInside(picture, (view * scale).expandedTo({1, 1}), look);
    if (picture.isDifference)
        amplify(seen, look);
    isolate(seen, look.channels);
    painter.save();
    painter.setClipRect(area);
    painter.fillRect(area, groundFor(picture, look));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect({}, view), seen.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    painter.restore();
}

QPointF turnOf(QPointF drag, QSize view, const Look &look)
{
    const QPointF halfTurns = -drag / (focalLength(view, look) * std::numbers::pi);
    return {halfTurns.x() / 2, halfTurns.y()};
}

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
