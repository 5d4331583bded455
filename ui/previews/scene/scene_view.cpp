#include "ui/previews/scene/scene_view.h"

#include "ui/previews/content/view_support.h"
#include "ui/previews/scene/drawing/guides.h"
#include "ui/previews/scene/drawing/renderer.h"
#include "ui/previews/scene/gpu/gpu_canvas.h"
#include "ui/previews/scene/scene_tools.h"
#include "ui/style/theme.h"

#include <QMouseEvent>

namespace kiln::previews {

SceneView::SceneView(SceneTools &tools, ScenePtr scene)
    : m_tools(tools), m_scene(std::move(scene)), m_guides(new QWidget(this)),
      m_renderer([this](const auto &frame) { takeFrame(frame); })
{
    m_guides->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_guides->installEventFilter(this);
    if (findGpu() != Gpu::None) {
        m_canvas = new GpuCanvas(m_scene, this);
        m_canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_canvas->lower();
        const auto doWithout = [this] {
            delete std::exchange(m_canvas, nullptr);
            renderQuickly();
        };
        connect(m_canvas, &QRhiWidget::renderFailed, this, doWithout, Qt::QueuedConnection);
    }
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
    if (!m_canvas)
        m_rest.start();
}

void SceneView::requestFrame(QSize size, bool isFine)
{
    Shot shot = m_tools.shot();
    shot.size = size;
    shot.isFine = isFine;
    m_renderer.request([scene = m_scene, shot, hasGpu = m_canvas != nullptr] {
        Frame frame{shot, stageScene(*scene, shot)};
        if (!hasGpu)
            frame.image = renderStaging(frame.staging, *scene, shot);
        return frame;
    });
}

void SceneView::takeFrame(const std::shared_ptr<const Frame> &frame)
{
    m_frame = frame;
    if (m_canvas)
        m_canvas->setStaging({frame, &frame->staging}, frame->shot);
    update();
}

void SceneView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), themeColor(Tone::Sunken));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (m_frame)
        painter.drawImage(rect(), m_frame->image);
}

bool SceneView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Paint || !m_frame)
        return QWidget::eventFilter(watched, event);
    QPainter painter(m_guides);
    Shot shot = m_frame->shot;
    shot.size = size();
    paintGuides(painter, *m_scene, shot, m_frame->staging.selected);
    paintFocus(painter, *this);
    return true;
}

void SceneView::resizeEvent(QResizeEvent *)
{
    m_guides->resize(size());
    if (m_canvas)
        m_canvas->resize(size());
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
