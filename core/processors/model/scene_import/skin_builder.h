#pragma once

#include "core/formats/model/geometry/geometry.h"
#include "core/processors/model/scene_import/conversion.h"

namespace kiln::model {

/// Gathers the bones of all the meshes on one node into one glTF skin.
class SkinBuilder
{
public:
    SkinBuilder(Conversion &conversion, int node) : m_conversion(conversion), m_node(node) {}

    /// JOINTS_n and WEIGHTS_n. A vertex that no bone holds follows the node.
    [[nodiscard]] std::vector<Stream> streamsOf(const aiMesh &mesh);
    /// Adds the skin to the model, and gives its index.
    int store();

private:
    quint16 jointOf(int node, const aiMatrix4x4 &inverseBind);

    Conversion &m_conversion;
    int m_node;
    std::vector<int> m_joints;
    std::vector<float> m_inverseBinds;
};

} // namespace kiln::model
