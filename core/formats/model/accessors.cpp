#include "core/formats/model/accessors.h"

#include <algorithm>
#include <cstring>

namespace kiln::gltf {
namespace {

size_t padded(size_t size)
{
    return (size + 3) & ~size_t(3);
}

QByteArray spread(QByteArrayView elements, size_t size, size_t stride)
{
    const size_t count = size_t(elements.size()) / size;
    QByteArray result(qsizetype(count * stride), '\0');
    for (size_t i = 0; i < count; ++i)
        std::memcpy(result.data() + i * stride, elements.data() + i * size, size);
    return result;
}

} // namespace

int appendView(tinygltf::Model &model, QByteArrayView bytes, int target, size_t stride)
{
    // A buffer for each view: nothing is copied as the model grows, and writeGlb() joins them.
    model.buffers.emplace_back().data.assign(bytes.begin(), bytes.end());

    tinygltf::BufferView &view = model.bufferViews.emplace_back();
    view.buffer = int(model.buffers.size()) - 1;
    view.byteLength = size_t(bytes.size());
    view.byteStride = stride;
    view.target = target;
    return int(model.bufferViews.size()) - 1;
}

int appendAccessor(tinygltf::Model &model, QByteArrayView bytes, int componentType, int type, int target)
{
    const auto size = size_t(tinygltf::GetComponentSizeInBytes(componentType) * tinygltf::GetNumComponentsInType(type));
    const bool needsPadding = target == TINYGLTF_TARGET_ARRAY_BUFFER && size != padded(size);

    tinygltf::Accessor &accessor = model.accessors.emplace_back();
    accessor.bufferView = needsPadding ? appendView(model, spread(bytes, size, padded(size)), target, padded(size))
                                       : appendView(model, bytes, target);
    accessor.componentType = componentType;
    accessor.type = type;
    accessor.count = size_t(bytes.size()) / size;
    return int(model.accessors.size()) - 1;
}

int appendAttribute(tinygltf::Model &model, std::span<const float> values, int type)
{
    return appendAccessor(model, bytesOf(values), TINYGLTF_COMPONENT_TYPE_FLOAT, type, TINYGLTF_TARGET_ARRAY_BUFFER);
}

int appendPositions(tinygltf::Model &model, std::span<const float> positions)
{
    const int index = appendAttribute(model, positions, TINYGLTF_TYPE_VEC3);
    setBounds(model.accessors.back(), positions);
    return index;
}

int appendIndices(tinygltf::Model &model, std::span<const quint32> indices)
{
    const auto append = [&](QByteArrayView bytes, int componentType) {
        return appendAccessor(model, bytes, componentType, TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    };
    // The largest value of a type restarts a strip, so glTF forbids it.
    if (std::ranges::max(indices) >= 0xFFFF)
        return append(bytesOf(indices), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    return append(bytesOf(std::vector<quint16>(indices.begin(), indices.end())),
                  TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
}

int appendFloats(tinygltf::Model &model, std::span<const float> values, int type)
{
    return appendAccessor(model, bytesOf(values), TINYGLTF_COMPONENT_TYPE_FLOAT, type, 0);
}

void setBounds(tinygltf::Accessor &accessor, std::span<const float> values)
{
    const auto width = size_t(tinygltf::GetNumComponentsInType(accessor.type));
    accessor.minValues.resize(width);
    accessor.maxValues.resize(width);
    for (size_t component = 0; component < width; ++component) {
        float low = values[component];
        float high = low;
        for (size_t i = component; i < values.size(); i += width) {
            low = std::min(low, values[i]);
            high = std::max(high, values[i]);
        }
        accessor.minValues[component] = low;
        accessor.maxValues[component] = high;
    }
}

} // namespace kiln::gltf
