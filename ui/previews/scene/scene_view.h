#pragma once

#include "ui/models/background.h"
#include "ui/previews/scene/drawing/staging.h"

#include <QTimer>
#include <QWidget>

namespace kiln::previews {

class GpuCanvas;
class SceneTools;

/// Another thread poses the scene, and the GPU draws it. With no GPU that thread draws too: quick frames while the
/// camera moves, and a fine one once it rests.
class SceneView : public QWidget
{
    Q_OBJECT

public:
    SceneView(SceneTools &tools, ScenePtr scene);

    /// Whether it shows the fine frame of the current shot.
    [[nodiscard]] bool isSettled() const { return m_renderer.isIdle() && !m_rest.isActive(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Frame
    {
        Shot shot;
        Staging staging;
        QImage image; ///< Null if the GPU draws it.
    };

    void takeFrame(const std::shared_ptr<const Frame> &frame);
    void renderQuickly();
    void requestFrame(QSize size, bool isFine);
    void drag(QPointF distance, bool pans);
    void approach(double steps);

    SceneTools &m_tools;
    ScenePtr m_scene;
    std::shared_ptr<const Frame> m_frame;
    GpuCanvas *m_canvas = nullptr;
    QWidget *m_guides; ///< Above the canvas.
    QPointF m_dragged;
    QTimer m_rest;
    LatestJob<Frame> m_renderer;
};

} // namespace kiln::previews
