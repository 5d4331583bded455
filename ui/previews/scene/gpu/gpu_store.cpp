#include "ui/previews/scene/gpu/gpu_store.h"

namespace kiln::previews {
namespace {

template <typename T>
std::unique_ptr<QRhiBuffer> upload(QRhi &rhi, QRhiBuffer::UsageFlag usage, const std::vector<T> &elements,
                                   QRhiResourceUpdateBatch &uploads)
{
    const size_t bytes = elements.size() * sizeof(T);
    if (bytes == 0 || bytes > std::numeric_limits<qint32>::max())
        return nullptr;
    std::unique_ptr<QRhiBuffer> buffer(rhi.newBuffer(QRhiBuffer::Immutable, usage, quint32(bytes)));
    if (!buffer->create())
        return nullptr;
    uploads.uploadStaticBuffer(buffer.get(), elements.data());
    return buffer;
}

} // namespace

GpuStore::GpuStore(QRhi &rhi, QRhiBuffer &values, quint32 valueBytes)
    : m_rhi(rhi), m_values(values), m_valueBytes(valueBytes), m_white{QImage(1, 1, QImage::Format_RGBA8888)}
{
    m_white.first().fill(Qt::white);
}

const GpuStore::Geometry *GpuStore::geometryOf(const Part &part, QRhiResourceUpdateBatch &uploads)
{
    const Surface &surface = part.surface();
    const auto [entry, isNew] = m_geometries.try_emplace({&surface, part.isLines});
    Geometry &geometry = entry->second;
    if (isNew) {
        const std::vector<quint32> indices = part.isLines ? linesOf(surface) : surface.indices;
        geometry = {upload(m_rhi, QRhiBuffer::VertexBuffer, surface.vertices, uploads),
                    upload(m_rhi, QRhiBuffer::IndexBuffer, indices, uploads), quint32(indices.size()),
                    part.instance.mesh};
    }
    geometry.isUsed = true;
    return geometry.vertices && geometry.indices ? &geometry : nullptr;
}

void GpuStore::sweep()
{
    std::erase_if(m_geometries, [](const auto &entry) { return !entry.second.isUsed; });
    for (auto &[surface, geometry] : m_geometries)
        geometry.isUsed = false;
}

QRhiTexture *GpuStore::textureOf(const Mipmaps &levels, QRhiResourceUpdateBatch &uploads)
{
    const auto [entry, isNew] = m_textures.try_emplace(levels.first().cacheKey());
    std::unique_ptr<QRhiTexture> &texture = entry->second;
    if (isNew) {
        texture.reset(m_rhi.newTexture(QRhiTexture::RGBA8, levels.first().size(), 1, QRhiTexture::MipMapped));
        QList<QRhiTextureUploadEntry> entries;
        for (const QImage &level : levels)
            entries.append({0, int(entries.size()), QRhiTextureSubresourceUploadDescription(level)});
        QRhiTextureUploadDescription description;
        description.setEntries(entries.begin(), entries.end());
        if (texture->create())
            uploads.uploadTexture(texture.get(), description);
        else
            texture.reset();
    }
    return texture.get();
}

QRhiSampler *GpuStore::samplerOf(Wrapping wrapping)
{
    const auto modeOf = [](Wrap wrap) {
        return wrap == Wrap::Clamp    ? QRhiSampler::ClampToEdge
               : wrap == Wrap::Mirror ? QRhiSampler::Mirror
                                      : QRhiSampler::Repeat;
    };
    std::unique_ptr<QRhiSampler> &sampler = m_samplers[{wrapping.x, wrapping.y}];
    if (!sampler) {
        sampler.reset(m_rhi.newSampler(QRhiSampler::Linear, QRhiSampler::Linear, QRhiSampler::Linear,
                                       modeOf(wrapping.x), modeOf(wrapping.y)));
        sampler->create();
    }
    return sampler.get();
}

QRhiShaderResourceBindings *GpuStore::bindingsOf(const Material &material, QRhiResourceUpdateBatch &uploads)
{
    using Binding = QRhiShaderResourceBinding;
    std::array<Sampled, Material::SlotCount> maps;
    std::ranges::transform(material.maps, maps.begin(), [&](const TextureMap &map) {
        return Sampled(textureOf(map.levels.isEmpty() ? m_white : map.levels, uploads), samplerOf(map.wrapping));
    });
    if (!std::ranges::all_of(maps, &Sampled::first))
        return nullptr;
    std::unique_ptr<QRhiShaderResourceBindings> &bindings = m_bindings[maps];
    if (!bindings) {
        QList<Binding> list{Binding::uniformBufferWithDynamicOffset(0, Binding::VertexStage | Binding::FragmentStage,
                                                                    &m_values, m_valueBytes)};
        for (const auto &[texture, sampler] : maps)
            list.append(Binding::sampledTexture(int(list.size()), Binding::FragmentStage, texture, sampler));
        bindings.reset(m_rhi.newShaderResourceBindings());
        bindings->setBindings(list.begin(), list.end());
        bindings->create();
    }
    return bindings.get();
}

} // namespace kiln::previews
