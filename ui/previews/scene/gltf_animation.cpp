#include "ui/previews/scene/gltf_animation.h"

#include <glm/gtc/quaternion.hpp>

namespace kiln::previews {
namespace {

using Values = std::vector<double>;

/// The keys of one sampler. A cubic one has three elements for each: a tangent in, the value, and a tangent out.
class Curve
{
public:
    Curve(const GltfFile &file, const tinygltf::AnimationSampler &sampler)
        : m_times(file.floats(sampler.input)), m_values(file.floats(sampler.output)),
          m_isCubic(sampler.interpolation == "CUBICSPLINE"), m_isStepped(sampler.interpolation == "STEP"),
          m_width(m_values.size() / std::max<size_t>(m_times.size() * (m_isCubic ? 3 : 1), 1))
    {}

    [[nodiscard]] Values at(float seconds, bool isRotation) const
    {
        if (m_times.empty())
            return {};
        const size_t next = std::ranges::upper_bound(m_times, seconds) - m_times.begin();
        Values from = element(std::max<size_t>(next, 1) - 1, 1);
        if (next == 0 || next == m_times.size() || m_isStepped)
            return from;
        const Values to = element(next, 1);
        const double span = m_times[next] - m_times[next - 1];
        const double t = (seconds - m_times[next - 1]) / span;
        if (isRotation && m_width == 4 && !m_isCubic) {
            const auto turn =
                glm::slerp(glm::dquat(from[3], from[0], from[1], from[2]), glm::dquat(to[3], to[0], to[1], to[2]), t);
            return {turn.x, turn.y, turn.z, turn.w};
        }
        const Values leaving = element(next - 1, 2);
        const Values arriving = element(next, 0);
        for (size_t at = 0; at < m_width; ++at) {
            from[at] = m_isCubic ? std::lerp(from[at], to[at], t * t * (3 - 2 * t))
                                       + span * t * (1 - t) * ((1 - t) * leaving[at] - t * arriving[at])
                                 : std::lerp(from[at], to[at], t);
        }
        return from;
    }

private:
    [[nodiscard]] Values element(size_t key, size_t part) const
    {
        const auto first = m_values.begin() + qsizetype((m_isCubic ? 3 * key + part : key) * m_width);
        return {first, first + qsizetype(m_width)};
    }

    std::vector<float> m_times;
    std::vector<float> m_values;
    bool m_isCubic;
    bool m_isStepped;
    size_t m_width;
};

} // namespace

QList<Clip> clipsOf(const GltfFile &file)
{
    QList<Clip> clips;
    for (const tinygltf::Animation &animation : file.model().animations) {
        Clip clip{QString::fromStdString(animation.name)};
        if (clip.name.isEmpty() || std::ranges::count(clips, clip.name, &Clip::name) > 0)
            clip.name = u"%1 #%2"_s.arg(clip.name, QString::number(clips.size() + 1)).trimmed();
        for (const tinygltf::AnimationSampler &sampler : animation.samplers) {
            if (const std::vector<float> times = file.floats(sampler.input); !times.empty())
                clip.seconds = std::max(clip.seconds, times.back());
        }
        clips.append(clip);
    }
    return clips;
}

std::vector<tinygltf::Node> animatedNodes(const GltfFile &file, size_t animation, float seconds)
{
    using tinygltf::Node;
    static const std::map<std::string, Values Node::*> members{{"translation", &Node::translation},
                                                               {"rotation", &Node::rotation},
                                                               {"scale", &Node::scale},
                                                               {"weights", &Node::weights}};
    std::vector<Node> nodes = file.model().nodes;
    const tinygltf::Animation &described = file.model().animations[animation];
    for (const tinygltf::AnimationChannel &channel : described.channels) {
        if (const auto member = members.find(channel.target_path); member != members.end() && channel.target_node >= 0)
            nodes[channel.target_node].*member->second =
                Curve(file, described.samplers[channel.sampler]).at(seconds, member->second == &Node::rotation);
    }
    return nodes;
}

} // namespace kiln::previews
