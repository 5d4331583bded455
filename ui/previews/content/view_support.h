#pragma once

#include <QWidget>

// What makes the views of pictures, sounds and scenes look and handle alike.
namespace kiln::previews {

/// Small text on a rounded plate, in a corner of `area`.
void paintChip(QPainter &painter, const QRect &area, Qt::Alignment corner, const QString &text);
/// A frame around a view that the keyboard has moved to.
void paintFocus(QPainter &painter, const QWidget &view);

/// Zero for a key that is no arrow.
[[nodiscard]] QPoint arrowDirection(const QKeyEvent &event);
/// 1 for the plus key, -1 for minus, otherwise 0.
[[nodiscard]] int zoomSteps(const QKeyEvent &event);
[[nodiscard]] double wheelSteps(const QWheelEvent &event);

} // namespace kiln::previews
