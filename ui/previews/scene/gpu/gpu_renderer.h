#pragma once

#include "ui/previews/scene/gpu/gpu_store.h"

namespace kiln::previews {

/// Draws stagings of one scene with glTF's materials, into targets like the one that it was made for.
/// Use it from the QRhi's thread.
class GpuRenderer
{
public:
    GpuRenderer(QRhi &rhi, QRhiRenderTarget &target);

    /// False if the GPU or its driver refused something. The target is cleared all the same.
    [[nodiscard]] bool render(QRhiCommandBuffer &commands, QRhiRenderTarget &target, const Staging &staging,
                              const Viewpoint &view, const QColor &ground);

private:
    [[nodiscard]] QRhiGraphicsPipeline *pipelineOf(const Part &part, QRhiShaderResourceBindings *bindings);

    QRhi &m_rhi;
    int m_sampleCount;
    std::unique_ptr<QRhiRenderPassDescriptor> m_pass;
    std::unique_ptr<QRhiBuffer> m_values;
    GpuStore m_store;
    std::map<std::pair<bool, bool>, std::unique_ptr<QRhiGraphicsPipeline>> m_pipelines; ///< For lines, for blending.
};

} // namespace kiln::previews
