#include "ui/previews/content/view_support.h"

#include "ui/style/theme.h"

#include <QKeyEvent>

namespace kiln::previews {

void paintChip(QPainter &painter, const QRect &area, Qt::Alignment corner, const QString &text)
{
    constexpr int margin = 5;
    painter.save();
    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    small.setFeature("tnum", 1);
    painter.setFont(small);
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, area.width() - 4 * margin);
    const QRect plate = QStyle::alignedRect(Qt::LeftToRight, corner,
                                            {metrics.horizontalAdvance(shown) + 2 * margin, metrics.height() + 4},
                                            area.adjusted(margin, margin, -margin, -margin));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(themeColor(Tone::Border));
    painter.setBrush(themeColor(Tone::Panel));
    painter.drawRoundedRect(QRectF(plate).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(themeColor(Tone::Text));
    painter.drawText(plate, Qt::AlignCenter, shown);
    painter.restore();
}

void paintFocus(QPainter &painter, const QWidget &view)
{
    if (!view.hasFocus() || view.underMouse() || !view.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    painter.setPen(QPen(themeColor(Tone::Accent), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(view.rect().adjusted(1, 1, -1, -1));
}

QPoint arrowDirection(const QKeyEvent &event)
{
    const int key = event.key();
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

int zoomSteps(const QKeyEvent &event)
{
    return (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal) - (event.key() == Qt::Key_Minus);
}

double wheelSteps(const QWheelEvent &event)
{
    return event.angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep);
}

} // namespace kiln::previews
