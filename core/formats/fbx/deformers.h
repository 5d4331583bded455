#pragma once

#include "core/formats/fbx/mesh.h"
#include "core/formats/model/assembly/skin_builder.h"

namespace kiln::fbx {

/// One slider of a blend shape. Each of its shapes is a morph target: several, if it has in-betweens.
struct ShapeChannel
{
    const Object *object = nullptr;
    std::string name;
    std::vector<const Object *> shapes;
    std::vector<std::pair<double, int>> stops; ///< Rising percentages, each with its shape, or -1 for none.

    [[nodiscard]] double restingPercent() const;
    /// Adds a weight for each shape. Past the ends, the last stretch carries on.
    void appendWeights(std::vector<float> &weights, double percent) const;
};

[[nodiscard]] std::vector<ShapeChannel> readShapeChannels(const Object &geometry, Scene &scene);

/// Gives the mesh its targets' names and resting weights, and each part its targets.
void addMorphTargets(tinygltf::Mesh &mesh, std::span<model::Assembler::Part> parts,
                     const std::vector<ShapeChannel> &channels, size_t pointCount, const glm::dmat4 &transform,
                     Scene &scene);

/// Nothing if no bone holds the geometry. `nodes` has the glTF node of each model.
[[nodiscard]] std::optional<model::SkinBuilder> readSkin(const Object &geometry, size_t pointCount, int meshNode,
                                                         const std::map<const Object *, int> &nodes, Scene &scene);

} // namespace kiln::fbx
