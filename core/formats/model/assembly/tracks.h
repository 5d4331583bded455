#pragma once

#include <span>
#include <tiny_gltf.h>

namespace kiln::model {

/// One property of one node over time.
struct Track
{
    int node = -1;
    std::string path;          ///< glTF's: translation, rotation, scale or weights.
    std::vector<float> times;  ///< Rising, from zero on.
    std::vector<float> values; ///< Equally many for each time.
    bool isStepped = false;

    [[nodiscard]] size_t width() const { return values.size() / times.size(); }
    [[nodiscard]] std::span<const float> key(size_t index) const
    {
        return std::span(values).subspan(index * width(), width());
    }
    /// Whether no number of any key is further than `tolerance` from that of `value`.
    [[nodiscard]] bool staysAt(std::span<const float> value, float tolerance) const;
};

/// What the track's property is when nothing animates it.
[[nodiscard]] std::vector<float> restingValue(const tinygltf::Model &model, const Track &track);

/// Drops the keys that glTF's interpolation gives back within `tolerance`. The first and the last stay.
void thin(Track &track, float tolerance);

/// Adds tracks to a model's animations. Those with equal times share them.
class TrackWriter
{
public:
    explicit TrackWriter(tinygltf::Model &model) : m_model(model) {}
    void add(tinygltf::Animation &animation, const Track &track);

private:
    tinygltf::Model &m_model;
    std::map<std::vector<float>, int> m_times;
};

} // namespace kiln::model
