#pragma once

#include "core/formats/sound/sound_format.h"

namespace kiln::sound {

/// Mixes frames of `from` channels to mono or stereo. The result cannot clip if the source does not.
void mixChannels(std::span<const float> samples, int from, int to, std::vector<float> &mixed);

/// Ogg orders surround channels in its own way.
void toOggOrder(std::span<float> samples, int channels);
void fromOggOrder(std::span<float> samples, int channels);

} // namespace kiln::sound
