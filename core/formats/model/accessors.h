#pragma once

#include <QByteArrayView>

#include <span>
#include <tiny_gltf.h>

/// Adds data to a glTF model. Each function gives the index of what it added, and needs at least
/// one element. A `type` is a TINYGLTF_TYPE_*, a `target` a TINYGLTF_TARGET_* or 0.
namespace kiln::gltf {

struct AccessorType
{
    std::string_view name;
    int code;
};

inline constexpr std::array<AccessorType, 7> accessorTypes{{{"SCALAR", TINYGLTF_TYPE_SCALAR},
                                                            {"VEC2", TINYGLTF_TYPE_VEC2},
                                                            {"VEC3", TINYGLTF_TYPE_VEC3},
                                                            {"VEC4", TINYGLTF_TYPE_VEC4},
                                                            {"MAT2", TINYGLTF_TYPE_MAT2},
                                                            {"MAT3", TINYGLTF_TYPE_MAT3},
                                                            {"MAT4", TINYGLTF_TYPE_MAT4}}};

int appendView(tinygltf::Model &model, QByteArrayView bytes, int target = 0, size_t stride = 0);

/// An accessor for tightly packed elements. Those of vertices are padded as glTF demands.
int appendAccessor(tinygltf::Model &model, QByteArrayView bytes, int componentType, int type, int target);

/// A vertex attribute other than the position.
int appendAttribute(tinygltf::Model &model, std::span<const float> values, int type);

/// Three floats a vertex, with their bounds.
int appendPositions(tinygltf::Model &model, std::span<const float> positions);

/// In 16 bits where they fit.
int appendIndices(tinygltf::Model &model, std::span<const quint32> indices);

/// Data that no vertex shader reads, such as an animation's values.
int appendFloats(tinygltf::Model &model, std::span<const float> values, int type);

/// Gives the accessor the `min` and `max` of `values`.
void setBounds(tinygltf::Accessor &accessor, std::span<const float> values);

template <typename Range>
[[nodiscard]] QByteArrayView bytesOf(const Range &values)
{
    return {reinterpret_cast<const char *>(std::data(values)), qsizetype(std::span(values).size_bytes())};
}

} // namespace kiln::gltf
