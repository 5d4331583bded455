#include "core/formats/model/assembly/tracks.h"

#include "core/formats/model/accessors.h"

#include <numeric>

namespace kiln::model {
namespace {

/// Whether the keys between those two can go.
bool canSpan(const Track &track, size_t first, size_t last, float tolerance)
{
    const auto from = track.key(first);
    const auto to = track.key(last);
    const double cosine = track.path == "rotation" ? std::inner_product(from.begin(), from.end(), to.begin(), 0.0) : 1;
    // Players take the shorter way round, which is unclear near half a turn.
    if (cosine < 0.1)
        return false;
    const double angle = std::acos(std::min(cosine, 1.0));
    const auto weightOf = [&](double share) {
        return angle > 1e-3 ? std::sin(share * angle) / std::sin(angle) : share;
    };
    for (size_t between = first + 1; between < last; ++between) {
        const double share =
            track.isStepped ? 0
                            : (track.times[between] - track.times[first]) / (track.times[last] - track.times[first]);
        const double ofFirst = weightOf(1 - share);
        const double ofLast = weightOf(share);
        const auto wanted = track.key(between);
        for (size_t i = 0; i < wanted.size(); ++i) {
            if (std::abs(from[i] * ofFirst + to[i] * ofLast - wanted[i]) > tolerance)
                return false;
        }
    }
    return true;
}

/// Doubles its stride and then halves it, so that a long straight run is not gone over once for each key.
size_t nextKeyNeeded(const Track &track, size_t first, float tolerance)
{
    size_t last = first + 1;
    const auto reaches = [&](size_t stride) {
        return last + stride < track.times.size() && canSpan(track, first, last + stride, tolerance);
    };
    size_t stride = 1;
    for (; reaches(stride); stride *= 2)
        last += stride;
    while ((stride /= 2) > 0)
        last += reaches(stride) ? stride : 0;
    return last;
}

} // namespace

bool Track::staysAt(std::span<const float> value, float tolerance) const
{
    // A quaternion and its opposite are one rotation.
    const bool isOpposite =
        path == "rotation" && std::inner_product(value.begin(), value.end(), values.begin(), 0.F) < 0;
    for (size_t i = 0; i < values.size(); ++i) {
        if (!(std::abs((isOpposite ? -values[i] : values[i]) - value[i % value.size()]) <= tolerance))
            return false;
    }
    return true;
}

std::vector<float> restingValue(const tinygltf::Model &model, const Track &track)
{
    const tinygltf::Node &node = model.nodes[track.node];
    const auto stated = [](const std::vector<double> &values, std::vector<float> usual) {
        return values.size() == usual.size() ? std::vector<float>(values.begin(), values.end()) : std::move(usual);
    };
    if (track.path == "weights" && node.mesh >= 0) {
        const tinygltf::Mesh &mesh = model.meshes[node.mesh];
        return stated(node.weights, stated(mesh.weights, std::vector<float>(mesh.primitives.front().targets.size())));
    }
    return track.path == "translation" ? stated(node.translation, {0, 0, 0})
           : track.path == "rotation"  ? stated(node.rotation, {0, 0, 0, 1})
           : track.path == "scale"     ? stated(node.scale, {1, 1, 1})
                                       : std::vector<float>();
}

void thin(Track &track, float tolerance)
{
    std::vector<float> times;
    std::vector<float> values;
    for (size_t key = 0; key < track.times.size(); key = nextKeyNeeded(track, key, tolerance)) {
        times.push_back(track.times[key]);
        std::ranges::copy(track.key(key), std::back_inserter(values));
    }
    track.times = std::move(times);
    track.values = std::move(values);
}

void TrackWriter::add(tinygltf::Animation &animation, const Track &track)
{
    tinygltf::AnimationChannel &channel = animation.channels.emplace_back();
    channel.target_node = track.node;
    channel.target_path = track.path;
    channel.sampler = int(animation.samplers.size());

    const auto [known, isNew] = m_times.try_emplace(track.times, int(m_model.accessors.size()));
    if (isNew)
        gltf::setBounds(m_model.accessors[gltf::appendFloats(m_model, track.times, TINYGLTF_TYPE_SCALAR)], track.times);
    const int type = track.path == "weights"    ? TINYGLTF_TYPE_SCALAR
                     : track.path == "rotation" ? TINYGLTF_TYPE_VEC4
                                                : TINYGLTF_TYPE_VEC3;
    tinygltf::AnimationSampler &sampler = animation.samplers.emplace_back();
    sampler.input = known->second;
    sampler.output = gltf::appendFloats(m_model, track.values, type);
    sampler.interpolation = track.isStepped ? "STEP" : "LINEAR";
}

} // namespace kiln::model
