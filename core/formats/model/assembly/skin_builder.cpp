#include "core/formats/model/assembly/skin_builder.h"

#include "core/formats/model/accessors.h"

namespace kiln::model {
namespace {

constexpr size_t setSize = 4;
constexpr size_t mostInfluences = 2 * setSize;

} // namespace

quint16 SkinBuilder::jointOf(int node, const glm::mat4 &inverseBind)
{
    const auto [known, isNew] = m_jointOfNode.emplace(node, m_joints.size());
    if (isNew) {
        m_joints.push_back(node);
        // With exactly the last row that glTF demands.
        for (int column = 0; column < 4; ++column)
            m_inverseBinds.insert(m_inverseBinds.end(), {inverseBind[column].x, inverseBind[column].y,
                                                         inverseBind[column].z, column == 3 ? 1.F : 0.F});
    }
    return known->second;
}

void SkinBuilder::addWeight(size_t point, quint16 joint, float weight)
{
    constexpr float faintest = 1e-8F;
    constexpr float strongest = 1e8F;
    if (point >= m_points.size() || !(weight > faintest && weight < strongest))
        return;
    std::vector<Influence> &influences = m_points[point];
    if (const auto same = std::ranges::find(influences, joint, &Influence::joint); same != influences.end()) {
        weight += same->weight;
        influences.erase(same);
    }
    influences.insert(std::ranges::upper_bound(influences, weight, std::greater(), &Influence::weight),
                      {joint, weight});
    influences.resize(std::min(influences.size(), mostInfluences));
}

void SkinBuilder::addStreams(Geometry &geometry, std::span<const quint32> points)
{
    size_t most = 0;
    for (const quint32 point : points) {
        if (m_points[point].empty())
            addWeight(point, jointOf(m_meshNode, glm::mat4(1)), 1);
        most = std::max(most, m_points[point].size());
    }
    for (size_t set = 0; set * setSize < most; ++set) {
        std::vector<quint16> joints;
        std::vector<float> weights;
        for (const quint32 point : points) {
            const std::vector<Influence> &influences = m_points[point];
            double sum = 0;
            for (const Influence &influence : influences)
                sum += influence.weight;
            for (size_t i = set * setSize; i < (set + 1) * setSize; ++i) {
                const Influence influence = i < influences.size() ? influences[i] : Influence();
                joints.push_back(influence.joint);
                weights.push_back(float(influence.weight / sum));
            }
        }
        geometry.streams.push_back(Stream::ofFloats("WEIGHTS_" + std::to_string(set), weights, TINYGLTF_TYPE_VEC4));
        Stream &stream = geometry.streams.emplace_back(
            Stream{.name = "JOINTS_" + std::to_string(set), .data = gltf::bytesOf(joints).toByteArray()});
        stream.layout.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
        stream.layout.type = TINYGLTF_TYPE_VEC4;
    }
}

int SkinBuilder::store(tinygltf::Model &model) const
{
    tinygltf::Skin &skin = model.skins.emplace_back();
    skin.joints = m_joints;
    skin.inverseBindMatrices = gltf::appendFloats(model, m_inverseBinds, TINYGLTF_TYPE_MAT4);
    return int(model.skins.size()) - 1;
}

} // namespace kiln::model
