#pragma once

#include "ui/previews/scene/drawing/staging.h"

#include <rhi/qrhi.h>

namespace kiln::previews {

/// A scene's meshes and textures on the GPU, uploaded when they are first asked for. Use it from the QRhi's thread.
class GpuStore
{
public:
    struct Geometry
    {
        std::unique_ptr<QRhiBuffer> vertices;
        std::unique_ptr<QRhiBuffer> indices;
        quint32 indexCount = 0;
        MeshPtr owner; ///< Keeps the surface's address its own.
        bool isUsed = true;
    };

    /// Every set of bindings has `values` first, at a dynamic offset.
    GpuStore(QRhi &rhi, QRhiBuffer &values, quint32 valueBytes);

    /// Null if there is nothing to draw, or no room for it.
    [[nodiscard]] const Geometry *geometryOf(const Part &part, QRhiResourceUpdateBatch &uploads);
    [[nodiscard]] QRhiShaderResourceBindings *bindingsOf(const Material &material, QRhiResourceUpdateBatch &uploads);
    /// Drops the meshes that nobody asked for since the last call, such as those of a former pose.
    void sweep();

private:
    using Sampled = std::pair<QRhiTexture *, QRhiSampler *>;

    [[nodiscard]] QRhiTexture *textureOf(const Mipmaps &levels, QRhiResourceUpdateBatch &uploads);
    [[nodiscard]] QRhiSampler *samplerOf(Wrapping wrapping);

    QRhi &m_rhi;
    QRhiBuffer &m_values;
    quint32 m_valueBytes;
    Mipmaps m_white;
    std::map<std::pair<const Surface *, bool>, Geometry> m_geometries;
    std::map<qint64, std::unique_ptr<QRhiTexture>> m_textures; ///< By QImage::cacheKey().
    std::map<std::pair<Wrap, Wrap>, std::unique_ptr<QRhiSampler>> m_samplers;
    std::map<std::array<Sampled, Material::SlotCount>, std::unique_ptr<QRhiShaderResourceBindings>> m_bindings;
};

} // namespace kiln::previews
