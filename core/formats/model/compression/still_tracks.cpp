#include "core/formats/model/compression/still_tracks.h"

#include "core/formats/model/accessor_data.h"
#include "core/formats/model/assembly/tracks.h"

namespace kiln::model {
namespace {

using namespace tinygltf;

constexpr float tolerance = 1e-5F;

std::vector<float> floatsOf(const Model &model, int index)
{
    return toFloats(packedElements(model, model.accessors[index]), model.accessors[index].componentType);
}

/// Nothing unless the track is plain, and holds one value.
std::optional<Track> stillTrack(const Model &model, const AnimationChannel &channel, const AnimationSampler &sampler)
{
    if (channel.target_node < 0 || !channel.target_extensions.empty() || sampler.interpolation == "CUBICSPLINE"
        || model.accessors[sampler.output].componentType != TINYGLTF_COMPONENT_TYPE_FLOAT)
        return {};
    Track track{channel.target_node, channel.target_path, floatsOf(model, sampler.input),
                floatsOf(model, sampler.output)};
    const size_t width = restingValue(model, track).size();
    if (track.values.size() != track.times.size() * width || !track.staysAt(track.key(0), tolerance))
        return {};
    track.values.resize(width);
    track.times.resize(1);
    return track;
}

float endOf(const Model &model, const AnimationSampler &sampler)
{
    return floatsOf(model, sampler.input).back();
}

} // namespace

void shortenStillTracks(Model &model)
{
    // A node that any animation moves needs its tracks in the others too, or changing over would leave it where it was.
    std::set<std::pair<int, std::string>> moving;
    std::vector<std::vector<std::optional<Track>>> stills;
    for (const Animation &animation : model.animations) {
        auto &tracks = stills.emplace_back();
        for (const AnimationChannel &channel : animation.channels) {
            const auto &track = tracks.emplace_back(stillTrack(model, channel, animation.samplers[channel.sampler]));
            if (!track || !track->staysAt(restingValue(model, *track), tolerance))
                moving.emplace(channel.target_node, channel.target_path);
        }
    }

    TrackWriter writer(model);
    for (size_t index = 0; index < stills.size(); ++index) {
        Animation &animation = model.animations[index];
        const std::vector<AnimationChannel> channels = std::exchange(animation.channels, {});
        const std::vector<AnimationSampler> samplers = std::exchange(animation.samplers, {});
        // The longest stays as it is, and is one that moves if that can be.
        size_t longest = 0;
        std::pair best(-1.F, false);
        for (size_t i = 0; i < channels.size(); ++i) {
            if (const std::pair rank(endOf(model, samplers[channels[i].sampler]), !stills[index][i]); rank > best)
                std::tie(longest, best) = std::pair(i, rank);
        }
        for (size_t i = 0; i < channels.size(); ++i) {
            const std::optional<Track> &still = stills[index][i];
            if (!still || i == longest) {
                animation.channels.emplace_back(channels[i]).sampler = int(animation.samplers.size());
                animation.samplers.push_back(samplers[channels[i].sampler]);
            } else if (moving.contains({still->node, still->path})) {
                writer.add(animation, *still);
            }
        }
    }
}

} // namespace kiln::model
