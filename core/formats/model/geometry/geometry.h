#pragma once

#include "core/base/result.h"

#include <span>
#include <tiny_gltf.h>

namespace kiln::model {

/// One attribute of every vertex, tightly packed.
struct Stream
{
    std::string name;
    int target = -1;           ///< The morph target that it belongs to, if any.
    tinygltf::Accessor layout; ///< Its type, and whatever else its accessor should keep.
    QByteArray data;

    [[nodiscard]] static Stream ofFloats(std::string name, std::span<const float> values, int type, int target = -1);
    /// As stored: integers that glTF would normalise keep their scale.
    [[nodiscard]] std::vector<float> floats() const;
};

/// A primitive's data, apart from any model. Indices are below `vertexCount`.
struct Geometry
{
    std::vector<Stream> streams;
    std::vector<quint32> indices;
    size_t vertexCount = 0;

    [[nodiscard]] const Stream *find(std::string_view name) const;
    /// Makes vertex `i` a copy of the old vertex `origins[i]`. Indices are the caller's to change.
    void gatherVertices(std::span<const quint32> origins);
};

[[nodiscard]] bool hasTriangles(const tinygltf::Primitive &primitive);
[[nodiscard]] size_t countTriangles(const tinygltf::Model &model, const tinygltf::Primitive &primitive);

/// A primitive that hasTriangles(), as a plain list of them.
[[nodiscard]] Result<Geometry> readGeometry(const tinygltf::Model &model, const tinygltf::Primitive &primitive);

/// Adds the data to the model, and points the primitive at it.
void storeGeometry(tinygltf::Model &model, tinygltf::Primitive &primitive, const Geometry &geometry);

} // namespace kiln::model
