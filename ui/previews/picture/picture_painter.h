#pragma once

#include "ui/previews/picture/picture.h"

class QPainter;

namespace kiln::previews {

enum class Channels { All, Color, Red, Green, Blue, Alpha };

/// How every view shows its picture. Places are fractions of the picture, so that pictures of different
/// sizes stay aligned.
struct Look
{
    QPointF center{0.5, 0.5};
    double zoom = 1; ///< 1 fits the picture in its view.
    Channels channels = Channels::All;
    bool hasCheckerboard = true;
    bool isTiled = false;
    /// From inside a cube map or a panorama. `center` is then the place in a panorama that the view faces.
    bool looksAround = false;
    int gain = 4; ///< Multiplies a difference.

    bool operator==(const Look &) const = default;
};

/// Paints `picture` stretched over `place`. The time it takes goes by the size of `area`, which is what shows, and
/// not by the picture's. GUI thread only.
void paintPicture(QPainter &painter, const Picture &picture, const QRectF &place, const QRect &area, const Look &look);

/// The same for Look::looksAround, in a view of that size.
void paintSurroundings(QPainter &painter, const Picture &picture, QSize view, const QRect &area, const Look &look);
/// How far Look::center goes when such a view is dragged.
[[nodiscard]] QPointF turnOf(QPointF drag, QSize view, const Look &look);

} // namespace kiln::previews
