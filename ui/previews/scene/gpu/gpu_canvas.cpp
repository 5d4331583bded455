#include "ui/previews/scene/gpu/gpu_canvas.h"

#include "ui/previews/scene/gpu/gpu_renderer.h"
#include "ui/style/theme.h"

#include <QRegularExpression>

namespace kiln::previews {
namespace {

/// Outside any window, so that a failure spoils none.
class Trial : public QRhiWidget
{
public:
    Gpu found = Gpu::None;

protected:
    void render(QRhiCommandBuffer *commands) override
    {
        // OpenGL gives no type of device.
        static const QRegularExpression emulators(u"llvmpipe|softpipe|swrast"_s);
        const QRhiDriverInfo driver = rhi()->driverInfo();
        const bool isEmulated =
            driver.deviceType == QRhiDriverInfo::CpuDevice || QString::fromUtf8(driver.deviceName).contains(emulators);
        found = isEmulated ? Gpu::Emulated : Gpu::Real;
        commands->beginPass(renderTarget(), Qt::black, {1, 0});
        commands->endPass();
    }
};

Gpu tryGpu()
{
    if (qEnvironmentVariableIsSet("KILN_NO_GPU") || QGuiApplication::platformName() == u"offscreen")
        return Gpu::None;
    // Where GLX is broken, as often on a remote display, Qt ends the program. EGL only fails.
    constexpr auto choice = "QT_XCB_GL_INTEGRATION";
    const bool isChosen = qEnvironmentVariableIsSet(choice);
    if (!isChosen)
        qputenv(choice, "xcb_egl");
    Trial trial;
    trial.resize(1, 1);
    const bool hasDrawn = !trial.grabFramebuffer().isNull();
    if (!isChosen)
        qunsetenv(choice);
    return hasDrawn ? trial.found : Gpu::None;
}

} // namespace

Gpu findGpu()
{
    static const Gpu found = tryGpu();
    return found;
}

GpuCanvas::GpuCanvas(ScenePtr scene, QWidget *parent) : QRhiWidget(parent), m_scene(std::move(scene))
{
    setSampleCount(4);
}

GpuCanvas::~GpuCanvas() = default;

void GpuCanvas::setStaging(std::shared_ptr<const Staging> staging, const Shot &shot)
{
    m_staging = std::move(staging);
    m_shot = shot;
    update();
}

void GpuCanvas::initialize(QRhiCommandBuffer *)
{
    if (!m_renderer)
        m_renderer = std::make_unique<GpuRenderer>(*rhi(), *renderTarget());
}

void GpuCanvas::render(QRhiCommandBuffer *commands)
{
    m_shot.size = renderTarget()->pixelSize();
    if (!m_renderer->render(*commands, *renderTarget(), *m_staging, {*m_scene, m_shot}, themeColor(Tone::Sunken)))
        Q_EMIT renderFailed();
}

void GpuCanvas::releaseResources()
{
    m_renderer.reset();
}

} // namespace kiln::previews
