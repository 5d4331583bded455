#pragma once

#include "core/base/result.h"

#include <functional>
#include <span>
#include <vector>

namespace kiln::sound {

/// In frames. `end` is the first frame after the loop.
struct Loop
{
    /// Numbered as in WAV.
    enum class Kind : quint8 { Forward, PingPong, Backward };

    qint64 start = 0;
    qint64 end = 0;
    Kind kind = Kind::Forward;
    quint32 count = 0; ///< How often it plays; zero for without end.
};

/// The layout of interleaved samples. Channels are in WAV's order.
struct Format
{
    int sampleRate = 0;
    int channels = 0;
    int bits = 16;        ///< What a lossless copy needs: 16 or 24.
    quint32 speakers = 0; ///< WAV's channel mask; zero for the usual layout of so many channels.
};

struct ByteRange
{
    qint64 offset = 0;
    qint64 size = 0;
};

/// Takes the next frames of a sound.
using SampleSink = std::function<Result<void>(std::span<const float>)>;

/// Small enough for the processor's cache, whatever the sound's length.
inline constexpr qint64 blockFrames = 4096;
/// Players decode Opus at this rate, whatever it was encoded from.
inline constexpr int opusRate = 48000;
inline constexpr int maxChannels = 8;
inline constexpr int minSampleRate = 1000;
inline constexpr int maxSampleRate = 384000;

} // namespace kiln::sound
