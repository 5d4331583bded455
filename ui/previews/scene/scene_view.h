#pragma once

#include "ui/models/background.h"
#include "ui/previews/scene/renderer.h"

#include <QTimer>
#include <QWidget>

namespace kiln::previews {

class SceneTools;

/// Shows frames that another thread renders: quick ones while the camera moves, and a fine one once it rests.
class SceneView : public QWidget
{
    Q_OBJECT

public:
    SceneView(SceneTools &tools, ScenePtr scene);

    /// Whether it shows the fine frame of the current shot.
    [[nodiscard]] bool isSettled() const { return m_renderer.isIdle() && !m_rest.isActive(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void renderQuickly();
    void requestFrame(QSize size, bool isFine);
    void drag(QPointF distance, bool pans);
    void approach(double steps);

    SceneTools &m_tools;
    ScenePtr m_scene;
    QImage m_frame;
    QPointF m_dragged;
    QTimer m_rest;
    LatestJob<QImage> m_renderer;
};

} // namespace kiln::previews
