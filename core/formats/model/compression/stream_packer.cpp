#include "core/formats/model/compression/stream_packer.h"

#include "core/formats/model/accessor_data.h"
#include "core/formats/model/glb_writer.h"
#include "core/formats/model/values.h"

#include <meshoptimizer.h>

namespace kiln::model {
namespace {

std::vector<uchar> encoded(const QByteArray &elements, const Packing &packing)
{
    const size_t count = size_t(elements.size()) / packing.stride;
    std::vector<uchar> stream;
    if (packing.mode == "ATTRIBUTES") {
        // The extension has only this version.
        meshopt_encodeVertexVersion(0);
        stream.resize(meshopt_encodeVertexBufferBound(count, packing.stride));
        stream.resize(meshopt_encodeVertexBuffer(stream.data(), stream.size(), elements.data(), count, packing.stride));
        return stream;
    }
    const std::vector<quint32> indices = toIntegers(
        elements, packing.stride == 2 ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    const size_t vertexCount = size_t(std::ranges::max(indices)) + 1;
    meshopt_encodeIndexVersion(1);
    if (packing.mode == "TRIANGLES") {
        stream.resize(meshopt_encodeIndexBufferBound(count, vertexCount));
        stream.resize(meshopt_encodeIndexBuffer(stream.data(), stream.size(), indices.data(), count));
    } else {
        stream.resize(meshopt_encodeIndexSequenceBound(count, vertexCount));
        stream.resize(meshopt_encodeIndexSequence(stream.data(), stream.size(), indices.data(), count));
    }
    return stream;
}

} // namespace

int StreamPacker::add(const tinygltf::Accessor &layout, const QByteArray &elements, const Packing &packing)
{
    View &view = m_views[packing];
    if (view.index < 0) {
        view.index = int(m_model.bufferViews.size());
        m_model.bufferViews.emplace_back();
    }
    const auto [known, isNew] = view.accessors.try_emplace(
        {layout.componentType, layout.type, layout.normalized, layout.minValues.size(), elements},
        int(m_model.accessors.size()));
    if (isNew) {
        tinygltf::Accessor accessor = layout;
        accessor.name.clear();
        accessor.sparse.isSparse = false;
        accessor.bufferView = view.index;
        accessor.byteOffset = size_t(view.elements.size());
        m_model.accessors.push_back(std::move(accessor));
        view.elements += elements;
    }
    return known->second;
}

void StreamPacker::finish()
{
    for (const auto &[packing, packed] : m_views) {
        tinygltf::BufferView &view = m_model.bufferViews[packed.index];
        view.buffer = int(m_model.buffers.size());
        view.byteLength = (m_model.buffers.emplace_back().data = encoded(packed.elements, packing)).size();
        view.target = packing.target;
        view.byteStride = packing.target == TINYGLTF_TARGET_ARRAY_BUFFER ? packing.stride : 0;
        Value::Object how{{"mode", Value(std::string(packing.mode))},
                          {"byteStride", Value(int(packing.stride))},
                          {"count", Value(int(size_t(packed.elements.size()) / packing.stride))}};
        if (!packing.filter.empty())
            how["filter"] = Value(std::string(packing.filter));
        view.extensions[gltf::meshoptExtension] = Value(std::move(how));
        requireExtension(m_model, gltf::meshoptExtension);
    }
}

} // namespace kiln::model
