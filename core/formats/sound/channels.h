#pragma once

#include "core/formats/sound/sound_format.h"

namespace kiln::sound {

/// Format::speakers for a file's channel mask.
[[nodiscard]] quint32 speakersOf(quint32 mask, int channels);

/// The fewest channels whose usual layout has a place for each of the format's speakers.
[[nodiscard]] std::optional<int> usualLayoutFor(Format format);

/// Changes a stream's channels: to mono or stereo, which cannot clip if the source does not, or to the layout that
/// usualLayoutFor() gives, whose other channels are silent.
class Mixer
{
public:
    Mixer(Format from, int toChannels);

    [[nodiscard]] bool changesAnything() const { return !m_gains.empty(); }
    /// The result lasts until the next call.
    [[nodiscard]] std::span<const float> mix(std::span<const float> samples);

private:
    size_t m_from;
    size_t m_to;
    std::vector<float> m_gains; ///< For each output, those of every input. Empty if nothing changes.
    std::vector<float> m_mixed;
};

/// Ogg orders surround channels in its own way.
void toOggOrder(std::span<float> samples, int channels);
void fromOggOrder(std::span<float> samples, int channels);

} // namespace kiln::sound
