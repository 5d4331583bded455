#pragma once

#include "core/formats/fbx/scene.h"
#include "core/formats/model/assembly/polygons.h"

#include <glm/mat4x4.hpp>

namespace kiln::fbx {

struct Mesh
{
    model::Polygons polygons;
    int mode = TINYGLTF_MODE_TRIANGLES;
    std::vector<quint32> materialOfFace; ///< Counted among the materials of the model that has the mesh.
    std::vector<std::string_view> uvSetNames;
};

/// What a model does to its own mesh, and not to its children.
[[nodiscard]] glm::dmat4 geometricTransformOf(const Object &model);

/// A geometry of the subtype Mesh or Line, with `transform` applied. A damaged one has no faces, and is a fault of
/// the document.
[[nodiscard]] Mesh readMesh(const Object &geometry, const glm::dmat4 &transform, Document &document);

/// Applies a matrix to numbers that come in threes: points if `w` is one, and directions if it is zero.
void transformAll(std::span<float> vectors, const glm::dmat4 &transform, double w);

} // namespace kiln::fbx
