#include "core/processors/model/scene_import/skin_builder.h"

#include "core/formats/model/accessors.h"

#include <numeric>

namespace kiln::model {
namespace {

constexpr size_t setSize = 4;
constexpr size_t mostInfluences = 2 * setSize;

struct Influence
{
    quint16 joint = 0;
    float weight = 0;
};

using Influences = std::vector<Influence>;

void addInfluence(Influences &influences, Influence added)
{
    const auto same = std::ranges::find(influences, added.joint, &Influence::joint);
    if (same == influences.end())
        influences.push_back(added);
    else
        same->weight += added.weight;
}

/// Keeps the strongest, and makes their sum one.
void normalize(Influences &influences)
{
    std::ranges::stable_sort(influences, std::greater(), &Influence::weight);
    influences.resize(std::min(influences.size(), mostInfluences));
    const double sum = std::accumulate(influences.begin(), influences.end(), 0.0,
                                       [](double total, Influence one) { return total + one.weight; });
    for (Influence &influence : influences)
        influence.weight = float(influence.weight / sum);
}

void addSet(std::vector<Stream> &streams, const std::vector<Influences> &vertices, size_t set)
{
    std::vector<quint16> joints;
    std::vector<float> weights;
    for (const Influences &influences : vertices) {
        for (size_t i = set * setSize; i < (set + 1) * setSize; ++i) {
            const Influence influence = i < influences.size() ? influences[i] : Influence();
            joints.push_back(influence.joint);
            weights.push_back(influence.weight);
        }
    }
    streams.push_back(Stream::ofFloats("WEIGHTS_" + std::to_string(set), weights, TINYGLTF_TYPE_VEC4));
    Stream &stream = streams.emplace_back(
        Stream{.name = "JOINTS_" + std::to_string(set), .data = gltf::bytesOf(joints).toByteArray()});
    stream.layout.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    stream.layout.type = TINYGLTF_TYPE_VEC4;
}

} // namespace

std::vector<Stream> SkinBuilder::streamsOf(const aiMesh &mesh)
{
    std::vector<Influences> vertices(mesh.mNumVertices);
    for (const aiBone *bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const int node = m_conversion.findNode(toUtf8(bone->mName));
        if (node < 0)
            continue;
        const quint16 joint = jointOf(node, bone->mOffsetMatrix);
        for (const aiVertexWeight &weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mWeight > 0 && std::isfinite(weight.mWeight) && weight.mVertexId < vertices.size())
                addInfluence(vertices[weight.mVertexId], {joint, weight.mWeight});
        }
    }

    size_t most = 0;
    for (Influences &influences : vertices) {
        if (influences.empty())
            influences.push_back({jointOf(m_node, {}), 1});
        normalize(influences);
        most = std::max(most, influences.size());
    }
    std::vector<Stream> streams;
    for (size_t set = 0; set * setSize < most; ++set)
        addSet(streams, vertices, set);
    return streams;
}

int SkinBuilder::store()
{
    tinygltf::Model &model = m_conversion.model;
    tinygltf::Skin &skin = model.skins.emplace_back();
    skin.joints = m_joints;
    skin.inverseBindMatrices = gltf::appendFloats(model, m_inverseBinds, TINYGLTF_TYPE_MAT4);
    return int(model.skins.size()) - 1;
}

quint16 SkinBuilder::jointOf(int node, const aiMatrix4x4 &inverseBind)
{
    const auto joint = size_t(std::ranges::find(m_joints, node) - m_joints.begin());
    if (joint == m_joints.size()) {
        m_joints.push_back(node);
        // By columns, and with exactly the last row that glTF demands.
        for (unsigned column = 0; column < 4; ++column)
            m_inverseBinds.insert(m_inverseBinds.end(), {inverseBind[0][column], inverseBind[1][column],
                                                         inverseBind[2][column], column == 3 ? 1.F : 0.F});
    }
    return quint16(joint);
}

} // namespace kiln::model
