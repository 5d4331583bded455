#include "core/formats/model/accessor_data.h"

#include "core/formats/model/accessors.h"

#include <QtEndian>

namespace kiln::model {
namespace {

template <typename To, typename From>
std::vector<To> convertAll(QByteArrayView packed)
{
    std::vector<To> values(size_t(packed.size()) / sizeof(From));
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = To(qFromUnaligned<From>(packed.data() + i * sizeof(From)));
    return values;
}

void applySparse(QByteArray &packed, const tinygltf::Model &model, const tinygltf::Accessor &accessor)
{
    const auto &sparse = accessor.sparse;
    const size_t size = elementSize(accessor);
    const qsizetype indexBytes =
        qsizetype(sparse.count) * tinygltf::GetComponentSizeInBytes(sparse.indices.componentType);
    const QByteArrayView places =
        viewBytes(model, sparse.indices.bufferView).sliced(qsizetype(sparse.indices.byteOffset), indexBytes);
    const char *value = viewBytes(model, sparse.values.bufferView).data() + sparse.values.byteOffset;
    for (const quint32 place : toIntegers(places, sparse.indices.componentType)) {
        if (place < accessor.count)
            std::memcpy(packed.data() + place * size, value, size);
        value += size;
    }
}

} // namespace

size_t elementSize(const tinygltf::Accessor &accessor)
{
    return size_t(tinygltf::GetComponentSizeInBytes(accessor.componentType))
           * size_t(tinygltf::GetNumComponentsInType(accessor.type));
}

QByteArrayView viewBytes(const tinygltf::Model &model, int view)
{
    const tinygltf::BufferView &range = model.bufferViews[view];
    return QByteArrayView(model.buffers[range.buffer].data)
        .sliced(qsizetype(range.byteOffset), qsizetype(range.byteLength));
}

QByteArray packedElements(const tinygltf::Model &model, const tinygltf::Accessor &accessor)
{
    const size_t size = elementSize(accessor);
    QByteArray packed(qsizetype(size * accessor.count), '\0');
    if (accessor.bufferView >= 0) {
        const size_t stride = std::max(model.bufferViews[accessor.bufferView].byteStride, size);
        const char *from = viewBytes(model, accessor.bufferView).data() + accessor.byteOffset;
        char *to = packed.data();
        if (stride == size)
            std::memcpy(to, from, size * accessor.count);
        for (size_t i = 0; stride != size && i < accessor.count; ++i)
            std::memcpy(to + i * size, from + i * stride, size);
    }
    if (accessor.sparse.isSparse)
        applySparse(packed, model, accessor);
    return packed;
}

std::vector<float> toFloats(QByteArrayView packed, int componentType)
{
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return convertAll<float, qint8>(packed);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return convertAll<float, quint8>(packed);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return convertAll<float, qint16>(packed);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return convertAll<float, quint16>(packed);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return convertAll<float, quint32>(packed);
    default:
        return convertAll<float, float>(packed);
    }
}

std::vector<quint32> toIntegers(QByteArrayView packed, int componentType)
{
    switch (tinygltf::GetComponentSizeInBytes(componentType)) {
    case 1:
        return convertAll<quint32, quint8>(packed);
    case 2:
        return convertAll<quint32, quint16>(packed);
    default:
        return convertAll<quint32, quint32>(packed);
    }
}

void replaceElements(tinygltf::Model &model, int accessor, QByteArrayView packed, int target)
{
    gltf::appendAccessor(model, packed, model.accessors[accessor].componentType, model.accessors[accessor].type,
                         target);
    model.accessors[accessor].bufferView = model.accessors.back().bufferView;
    model.accessors[accessor].count = model.accessors.back().count;
    model.accessors[accessor].byteOffset = 0;
    model.accessors[accessor].sparse.isSparse = false;
    model.accessors.pop_back();
}

} // namespace kiln::model
