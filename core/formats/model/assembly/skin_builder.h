#pragma once

#include "core/formats/model/geometry/geometry.h"

#include <glm/mat4x4.hpp>

namespace kiln::model {

/// Gathers the bones of one node's mesh into a glTF skin.
class SkinBuilder
{
public:
    static constexpr size_t maxJoints = 65'535;

    explicit SkinBuilder(int meshNode) : m_meshNode(meshNode) {}

    /// Forgets the weights, and keeps the joints.
    void startMesh(size_t pointCount) { m_points.assign(pointCount, {}); }
    /// `inverseBind` leads from the mesh's space into the node's.
    quint16 jointOf(int node, const glm::mat4 &inverseBind);
    /// A point that the mesh lacks is passed over.
    void addWeight(size_t point, quint16 joint, float weight);

    /// Adds JOINTS_n and WEIGHTS_n for vertices at those points. Each keeps its 8 strongest joints, and one that
    /// has none follows the mesh's node.
    void addStreams(Geometry &geometry, std::span<const quint32> points);
    /// Adds the skin to the model, and gives its index.
    int store(tinygltf::Model &model) const;

private:
    struct Influence
    {
        quint16 joint = 0;
        float weight = 0;
    };

    int m_meshNode;
    std::vector<std::vector<Influence>> m_points;
    std::map<int, quint16> m_jointOfNode;
    std::vector<int> m_joints;
    std::vector<float> m_inverseBinds;
};

} // namespace kiln::model
