#include "ui/previews/scene/scene_view.h"

#include "ui/previews/content/view_support.h"
#include "ui/previews/scene/scene_tools.h"
#include "ui/style/theme.h"

#include <QMouseEvent>

namespace kiln::previews {

SceneView::SceneView(SceneTools &tools, ScenePtr scene)
    : m_tools(tools), m_scene(std::move(scene)), m_renderer([this](const auto &frame) {
          m_frame = *frame;
          update();
      })
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setAccessibleDescription(Tr::tr("Drag or use the arrow keys to orbit, with Shift to pan. Scroll to zoom."));
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(150));
    connect(&m_rest, &QTimer::timeout, this,
            [this] { requestFrame(size() * devicePixelRatio(), devicePixelRatio() < 2); });
    connect(&tools, &SceneTools::viewChanged, this, &SceneView::renderQuickly);
}

void SceneView::renderQuickly()
{
    constexpr double maxPixels = 500'000;
    if (!isVisible() || size().isEmpty())
        return;
    requestFrame(size() * std::min(std::sqrt(maxPixels / (width() * height())), 1.0), false);
    m_rest.start();
}

void SceneView::requestFrame(QSize size, bool isFine)
{
    Shot shot = m_tools.shot();
    shot.size = size;
    shot.isFine = isFine;
    m_renderer.request([scene = m_scene, shot] { return renderScene(*scene, shot); });
}

void SceneView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QLinearGradient sky(0, 0, 0, height());
    sky.setColorAt(0, themeColor(Tone::Sunken));
    sky.setColorAt(1, themeColor(Tone::Border));
    painter.fillRect(rect(), sky);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), m_frame);
    paintFocus(painter, *this);
}

void SceneView::resizeEvent(QResizeEvent *)
{
    renderQuickly();
}

void SceneView::showEvent(QShowEvent *)
{
    renderQuickly();
}

void SceneView::drag(QPointF distance, bool pans)
{
    Camera camera = m_tools.shot().camera;
    (camera.*(pans ? &Camera::pan : &Camera::orbit))(distance / std::max(std::min(width(), height()), 1));
    m_tools.setCamera(camera);
}

void SceneView::approach(double steps)
{
    Camera camera = m_tools.shot().camera;
    camera.approach(steps);
    m_tools.setCamera(camera);
}

void SceneView::mousePressEvent(QMouseEvent *event)
{
    m_dragged = event->position();
}

void SceneView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & (Qt::LeftButton | Qt::MiddleButton)) {
        drag(event->position() - std::exchange(m_dragged, event->position()),
             event->buttons() & Qt::MiddleButton || event->modifiers() & Qt::ShiftModifier);
    }
}

void SceneView::mouseDoubleClickEvent(QMouseEvent *)
{
    m_tools.setCamera({});
}

void SceneView::wheelEvent(QWheelEvent *event)
{
    approach(wheelSteps(*event));
}

void SceneView::keyPressEvent(QKeyEvent *event)
{
    constexpr int step = 16;
    if (const QPoint direction = arrowDirection(*event); !direction.isNull())
        drag(direction * step, event->modifiers() & Qt::ShiftModifier);
    else if (const int steps = zoomSteps(*event))
        approach(steps);
    else if (event->key() == Qt::Key_Home)
        m_tools.setCamera({});
    else
        QWidget::keyPressEvent(event);
}

} // namespace kiln::previews
