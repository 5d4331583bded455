#pragma once

#include "core/formats/sound/sound_format.h"

#include <memory>
#include <soxr.h>

namespace kiln::sound {

/// The frame at `toRate` that is nearest to `frame` at `fromRate`.
[[nodiscard]] qint64 rescale(qint64 frame, int fromRate, int toRate);

/// Changes a stream's sample rate. It gives exactly rescale() of the frames that it took, and at
/// least one. At equal rates it passes samples on untouched. Use it from one thread.
class Resampler
{
public:
    Resampler(int channels, int fromRate, int toRate, SampleSink sink);

    Result<void> add(std::span<const float> samples);
    /// Gives the number of frames passed on in all.
    Result<qint64> finish();

private:
    [[nodiscard]] qint64 framesDue() const;
    Result<void> pass(qint64 frames);

    int m_channels;
    int m_fromRate;
    int m_toRate;
    SampleSink m_sink;
    std::unique_ptr<soxr, decltype(&soxr_delete)> m_filter{nullptr, soxr_delete};
    std::vector<float> m_block;
    qint64 m_taken = 0;
    qint64 m_given = 0;
};

} // namespace kiln::sound
