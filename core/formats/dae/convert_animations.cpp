#include "core/formats/dae/conversion.h"
#include "core/formats/model/assembly/tracks.h"

namespace kiln::dae {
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
    }

    tinygltf::Animation convert()
    {
        for (const aiNodeAnim *channel : std::span(m_source.mChannels, m_source.mNumChannels))
            addMovement(*channel);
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
        addChannel(node, "translation", std::span(channel.mPositionKeys, channel.mNumPositionKeys), vector);
        addChannel(node, "rotation", std::span(channel.mRotationKeys, channel.mNumRotationKeys), rotation);
        addChannel(node, "scale", std::span(channel.mScalingKeys, channel.mNumScalingKeys), vector);
    }

    void addChannel(int node, const std::string &path, auto keys, auto valuesOf)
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
        if (node >= 0 && !values.empty() && m_targets.emplace(node, path).second)
            m_writer.add(m_animation, {node, path, std::move(times), std::move(values)});
    }

    Conversion &m_conversion;
    const aiAnimation &m_source;
    tinygltf::Animation m_animation;
    double m_start = 0;
    std::set<std::pair<int, std::string>> m_targets;
    TrackWriter m_writer{m_conversion.model};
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

} // namespace kiln::dae
