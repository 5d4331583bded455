#include "ui/previews/scene/gpu/gpu_renderer.h"

#include <bit>
#include <glm/gtc/type_ptr.hpp>

namespace kiln::previews {
namespace {

/// The block that draw.glsl describes.
struct DrawValues
{
    glm::mat4 toScreen;
    glm::mat4 toWorld;
    glm::mat4 normalToWorld;
    glm::vec4 cutPlane;
    glm::vec4 eye;
    glm::vec4 toLamp;
    glm::vec4 ownColor;
    glm::vec4 emissive;
    glm::vec4 factors;
    glm::vec4 alpha;
    glm::vec4 manner;
    std::array<std::array<glm::vec4, 2>, Material::SlotCount> uvRows;
};

DrawValues valuesOf(const Part &part, const Viewpoint &view, const glm::mat4 &toBackend)
{
    const Material &material = part.material;
    const glm::mat4 &toWorld = part.instance.toWorld;
    const float range = view.farthest - view.nearest;
    glm::mat4 rows = glm::transpose(view.toClip);
    const glm::vec4 cutPlane = rows[2];
    rows[2] = rows[3] * ((view.farthest + view.nearest) / range)
              - glm::vec4(0, 0, 0, 2 * view.farthest * view.nearest / range / part.remoteness);

    DrawValues values{.toScreen = toBackend * glm::transpose(rows),
                      .toWorld = toWorld,
                      .normalToWorld = glm::transpose(glm::inverse(glm::mat3(toWorld))),
                      .cutPlane = cutPlane,
                      .eye = {view.eye, 1},
                      .toLamp = {view.toLamp, 0},
                      .ownColor = part.color ? glm::vec4(*part.color, 1) : glm::vec4(0),
                      .emissive = {material.emissive, 0},
                      .factors = {material.metallic, material.roughness,
                                  material.maps[Material::Normal].levels.isEmpty() ? 0 : material.normalScale,
                                  material.occlusion},
                      .alpha = {material.opacity, material.alpha == Material::Alpha::Mask ? material.cutoff : 0,
                                material.alpha == Material::Alpha::Blend, 0},
                      .manner = {int(part.light), material.isDoubleSided || part.isLines,
                                 glm::determinant(glm::mat3(toWorld)) < 0 ? -1 : 1, 0}};
    std::ranges::transform(material.maps, values.uvRows.begin(), [](const TextureMap &map) {
        const glm::mat3 uvRows = glm::transpose(map.transform);
        return std::array{glm::vec4(uvRows[0], map.uvSet), glm::vec4(uvRows[1], map.uvSet)};
    });
    return values;
}

QShader shaderOf(const QString &name)
{
    QFile file(":/shaders/" + name + ".qsb");
    return QShader::fromSerialized(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

QRhiVertexInputLayout vertexLayout()
{
    using enum QRhiVertexInputAttribute::Format;
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(Vertex)}});
    layout.setAttributes({{0, 0, Float3, offsetof(Vertex, position)},
                          {0, 1, Float3, offsetof(Vertex, normal)},
                          {0, 2, Float3, offsetof(Vertex, color)},
                          {0, 3, Float4, offsetof(Vertex, tangent)},
                          {0, 4, Float4, offsetof(Vertex, uvs)}});
    return layout;
}

} // namespace

GpuRenderer::GpuRenderer(QRhi &rhi, QRhiRenderTarget &target)
    : m_rhi(rhi), m_sampleCount(target.sampleCount()),
      m_pass(target.renderPassDescriptor()->newCompatibleRenderPassDescriptor()),
      m_values(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, 0)),
      m_store(rhi, *m_values, sizeof(DrawValues))
{}

QRhiGraphicsPipeline *GpuRenderer::pipelineOf(const Part &part, QRhiShaderResourceBindings *bindings)
{
    const bool blends = part.material.alpha == Material::Alpha::Blend;
    const auto [entry, isNew] = m_pipelines.try_emplace({part.isLines, blends});
    std::unique_ptr<QRhiGraphicsPipeline> &pipeline = entry->second;
    if (isNew) {
        pipeline.reset(m_rhi.newGraphicsPipeline());
        pipeline->setShaderStages({{QRhiShaderStage::Vertex, shaderOf(u"scene.vert"_s)},
                                   {QRhiShaderStage::Fragment, shaderOf(u"scene.frag"_s)}});
        pipeline->setVertexInputLayout(vertexLayout());
        pipeline->setTopology(part.isLines ? QRhiGraphicsPipeline::Lines : QRhiGraphicsPipeline::Triangles);
        pipeline->setTargetBlends({{.enable = blends}});
        pipeline->setDepthTest(true);
        pipeline->setDepthWrite(!blends);
        pipeline->setSampleCount(m_sampleCount);
        pipeline->setShaderResourceBindings(bindings);
        pipeline->setRenderPassDescriptor(m_pass.get());
        if (!pipeline->create())
            pipeline.reset();
    }
    return pipeline.get();
}

bool GpuRenderer::render(QRhiCommandBuffer &commands, QRhiRenderTarget &target, const Staging &staging,
                         const Viewpoint &view, const QColor &ground)
{
    struct Draw
    {
        const GpuStore::Geometry *geometry;
        QRhiShaderResourceBindings *bindings;
        QRhiGraphicsPipeline *pipeline;
        quint32 offset;
    };
    const auto stride = quint32(m_rhi.ubufAligned(sizeof(DrawValues)));
    bool isWhole = true;
    if (const auto needed = quint32(staging.parts.size()) * stride; m_values->size() < needed) {
        m_values->setSize(std::bit_ceil(needed));
        isWhole = m_values->create();
    }

    QRhiResourceUpdateBatch *uploads = m_rhi.nextResourceUpdateBatch();
    const glm::mat4 toBackend = glm::make_mat4(m_rhi.clipSpaceCorrMatrix().constData());
    std::vector<Draw> draws;
    QByteArray values;
    for (const Part &part : staging.parts) {
        if (!isWhole || part.surface().indices.empty())
            continue;
        Draw draw{m_store.geometryOf(part, *uploads), m_store.bindingsOf(part.material, *uploads), nullptr,
                  quint32(values.size())};
        draw.pipeline = draw.bindings ? pipelineOf(part, draw.bindings) : nullptr;
        isWhole = draw.geometry && draw.pipeline;
        const DrawValues own = valuesOf(part, view, toBackend);
        values.append(reinterpret_cast<const char *>(&own), sizeof own).resize(draw.offset + stride, 0);
        draws.push_back(draw);
    }
    if (!isWhole)
        draws.clear();
    if (!draws.empty())
        uploads->updateDynamicBuffer(m_values.get(), 0, quint32(values.size()), values.constData());

    commands.beginPass(&target, ground, {1, 0}, uploads);
    for (const Draw &draw : draws) {
        const QRhiCommandBuffer::DynamicOffset offset(0, draw.offset);
        const QRhiCommandBuffer::VertexInput vertices(draw.geometry->vertices.get(), 0);
        commands.setGraphicsPipeline(draw.pipeline);
        commands.setViewport({0, 0, float(target.pixelSize().width()), float(target.pixelSize().height())});
        commands.setShaderResources(draw.bindings, 1, &offset);
        commands.setVertexInput(0, 1, &vertices, draw.geometry->indices.get(), 0, QRhiCommandBuffer::IndexUInt32);
        commands.drawIndexed(draw.geometry->indexCount);
    }
    commands.endPass();
    m_store.sweep();
    return isWhole;
}

} // namespace kiln::previews
