#pragma once

#include "ui/previews/picture/picture_painter.h"

#include <QWidget>

namespace kiln::previews {

class PictureTools;

/// One picture, or two with a wipe between them. Dragging, the wheel and the keys change the Look of all views.
class PictureView : public QWidget
{
    Q_OBJECT

public:
    explicit PictureView(PictureTools &tools, PicturePtr picture = {});

    /// With `right`, the wipe shows it to the right of `left`. Either may be null.
    void setPictures(PicturePtr left, PicturePtr right = {});
    /// As a fraction of the view's width.
    void setWipe(double wipe);
    /// Where the picture is in the view.
    [[nodiscard]] QRectF place() const;
    /// The Look::zoom that gives each of its pixels one of the screen's.
    [[nodiscard]] double actualSizeZoom() const;

Q_SIGNALS:
    void wipeDragged(double wipe);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    /// All that m_painted depends on, the pictures aside.
    using PaintKey = std::tuple<Look, QSize, double, int, QColor>;

    [[nodiscard]] double fittingScale() const;
    [[nodiscard]] QPointF fractionAt(QPointF point) const;
    void drag(QPointF distance);
    [[nodiscard]] int wipeX() const;
    [[nodiscard]] bool isOnWipe(QPointF point) const;
    /// The probed pixel's place and values.
    [[nodiscard]] QString reading(const Picture &picture) const;
    void follow();
    void showCurrentFrames();
    void paintPictures();
    void paintRegions(QPainter &painter) const;
    void paintProbe(QPainter &painter) const;
    void paintWipe(QPainter &painter) const;

    PictureTools &m_tools;
    std::pair<PicturePtr, PicturePtr> m_pictures;
    PicturePtr m_left; ///< This and the next are the frames on show.
    PicturePtr m_right;
    double m_wipe = 0.5;
    QPointF m_dragged;
    bool m_dragsWipe = false;
    QPixmap m_painted;
    std::optional<PaintKey> m_paintedFor;
};

} // namespace kiln::previews
