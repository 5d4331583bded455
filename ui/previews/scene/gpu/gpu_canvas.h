#pragma once

#include "ui/previews/scene/drawing/staging.h"

#include <QRhiWidget>

namespace kiln::previews {

class GpuRenderer;

enum class Gpu { None, Emulated, Real };

/// What this display offers. It is tried once. The variable KILN_NO_GPU says that there is none. GUI thread only.
[[nodiscard]] Gpu findGpu();

/// Shows stagings of one scene through the GPU. It sends renderFailed() if that cannot be done.
class GpuCanvas : public QRhiWidget
{
public:
    GpuCanvas(ScenePtr scene, QWidget *parent);
    ~GpuCanvas() override;

    void setStaging(std::shared_ptr<const Staging> staging, const Shot &shot);

protected:
    void initialize(QRhiCommandBuffer *commands) override;
    void render(QRhiCommandBuffer *commands) override;
    void releaseResources() override;

private:
    ScenePtr m_scene;
    std::shared_ptr<const Staging> m_staging = std::make_shared<Staging>();
    Shot m_shot;
    std::unique_ptr<GpuRenderer> m_renderer;
};

} // namespace kiln::previews
