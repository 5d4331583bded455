#include "core/formats/model/accessors.h"
#include "core/processors/model/scene_import/conversion.h"

namespace kiln::model {
namespace {

class AnimationConverter
{
public:
    AnimationConverter(Conversion &conversion, const aiAnimation &source) : m_conversion(conversion), m_source(source)
    {
        m_animation.name = toUtf8(source.mName);
        // glTF has no time before zero.
        for (const aiNodeAnim *channel : std::span(source.mChannels, source.mNumChannels)) {
            startNoLaterThan(std::span(channel->mPositionKeys, channel->mNumPositionKeys));
            startNoLaterThan(std::span(channel->mRotationKeys, channel->mNumRotationKeys));
            startNoLaterThan(std::span(channel->mScalingKeys, channel->mNumScalingKeys));
        }
        for (const aiMeshMorphAnim *channel : std::span(source.mMorphMeshChannels, source.mNumMorphMeshChannels))
            startNoLaterThan(std::span(channel->mKeys, channel->mNumKeys));
    }

    tinygltf::Animation convert()
    {
        for (const aiNodeAnim *channel : std::span(m_source.mChannels, m_source.mNumChannels))
            addMovement(*channel);
        for (const aiMeshMorphAnim *channel : std::span(m_source.mMorphMeshChannels, m_source.mNumMorphMeshChannels))
            addMorphing(*channel);
        return std::move(m_animation);
    }

private:
    void startNoLaterThan(auto keys) { m_start = keys.empty() ? m_start : std::min(m_start, keys.front().mTime); }

    void addMovement(const aiNodeAnim &channel)
    {
        const auto vector = [](const aiVectorKey &key) {
            return std::vector{key.mValue.x, key.mValue.y, key.mValue.z};
        };
        const auto rotation = [](aiQuatKey key) {
            key.mValue.Normalize();
            return std::vector{key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w};
        };
        const int node = m_conversion.findNode(toUtf8(channel.mNodeName));
        addChannel(node, "translation", TINYGLTF_TYPE_VEC3, std::span(channel.mPositionKeys, channel.mNumPositionKeys),
                   vector);
        addChannel(node, "rotation", TINYGLTF_TYPE_VEC4, std::span(channel.mRotationKeys, channel.mNumRotationKeys),
                   rotation);
        addChannel(node, "scale", TINYGLTF_TYPE_VEC3, std::span(channel.mScalingKeys, channel.mNumScalingKeys), vector);
    }

    void addMorphing(const aiMeshMorphAnim &channel)
    {
        // For FBX, Assimp adds "*" and the number of a mesh to the node's name.
        const std::string name = toUtf8(channel.mName);
        const int node = std::max(m_conversion.findNode(name), m_conversion.findNode(name.substr(0, name.rfind('*'))));
        const tinygltf::Model &model = m_conversion.model;
        if (node < 0 || model.nodes[node].mesh < 0)
            return;

        // A key lists only the targets that it changes.
        std::vector<float> weights(model.meshes[model.nodes[node].mesh].primitives.front().targets.size());
        addChannel(node, "weights", TINYGLTF_TYPE_SCALAR, std::span(channel.mKeys, channel.mNumKeys),
                   [&](const aiMeshMorphKey &key) {
                       for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
                           if (key.mValues[i] < weights.size())
                               weights[key.mValues[i]] = float(key.mWeights[i]);
                       }
                       return weights;
                   });
    }

    void addChannel(int node, const std::string &path, int type, auto keys, auto valuesOf)
    {
        constexpr double usualTicksPerSecond = 25;
        const double ticksPerSecond = m_source.mTicksPerSecond > 0 ? m_source.mTicksPerSecond : usualTicksPerSecond;
        std::vector<float> times;
        std::vector<float> values;
        for (const auto &key : keys) {
            const auto time = float((key.mTime - m_start) / ticksPerSecond);
            const std::vector<float> value = valuesOf(key);
            const bool isFinite =
                std::isfinite(time) && std::ranges::all_of(value, [](float part) { return std::isfinite(part); });
            if (isFinite && (times.empty() || time > times.back())) {
                times.push_back(time);
                values.insert(values.end(), value.begin(), value.end());
            }
        }
        if (node < 0 || values.empty() || !m_targets.emplace(node, path).second)
            return;

        tinygltf::AnimationChannel &channel = m_animation.channels.emplace_back();
        channel.target_node = node;
        channel.target_path = path;
        channel.sampler = int(m_animation.samplers.size());
        tinygltf::AnimationSampler &sampler = m_animation.samplers.emplace_back();
        sampler.input = accessorOf(times);
        sampler.output = gltf::appendFloats(m_conversion.model, values, type);
    }

    int accessorOf(const std::vector<float> &times)
    {
        tinygltf::Model &model = m_conversion.model;
        const auto [known, isNew] = m_times.emplace(times, int(model.accessors.size()));
        if (isNew)
            gltf::setBounds(model.accessors[gltf::appendFloats(model, times, TINYGLTF_TYPE_SCALAR)], times);
        return known->second;
    }

    Conversion &m_conversion;
    const aiAnimation &m_source;
    tinygltf::Animation m_animation;
    double m_start = 0;
    std::set<std::pair<int, std::string>> m_targets;
    std::map<std::vector<float>, int> m_times;
};

} // namespace

void convertAnimations(Conversion &conversion)
{
    for (const aiAnimation *source : std::span(conversion.scene.mAnimations, conversion.scene.mNumAnimations)) {
        if (tinygltf::Animation animation = AnimationConverter(conversion, *source).convert();
            !animation.channels.empty())
            conversion.model.animations.push_back(std::move(animation));
    }
}

} // namespace kiln::model
