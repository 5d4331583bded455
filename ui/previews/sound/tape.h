#pragma once

#include "core/base/result.h"
#include "core/formats/sound/sound_format.h"

namespace kiln::previews {

/// A sound as a device takes it: 16-bit stereo at one rate. Places are in frames.
struct Tape
{
    static constexpr int channels = 2;
    static constexpr int frameBytes = channels * sizeof(qint16);
    static constexpr int maxMinutes = 30;

    /// Decodes the whole file. Safe on any thread.
    [[nodiscard]] static Result<Tape> load(const QString &file, int sampleRate);

    [[nodiscard]] qint64 frames() const { return std::ssize(samples) / channels; }
    /// Where playing is after `count` frames from `start`.
    [[nodiscard]] qint64 advance(qint64 start, qint64 count, std::optional<sound::Loop> loop) const;
    /// The `count` frames that play from `start` on, or fewer if the sound ends first.
    [[nodiscard]] QByteArray play(qint64 start, qint64 count, std::optional<sound::Loop> loop) const;

    int sampleRate = 0;
    std::vector<qint16> samples;
};

} // namespace kiln::previews
