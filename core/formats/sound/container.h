#pragma once

#include "core/formats/sound/sound_format.h"

#include <QIODevice>

namespace kiln::sound {

struct ByteRange
{
    qint64 offset = 0;
    qint64 size = 0;
};

/// What a sound file's container says, and libsndfile does not pass on.
struct ContainerFacts
{
    std::optional<qint64> compressedFrames; ///< A compressed WAV's length, without its last block's filler.
    bool lengthIsEstimated = false;         ///< An MP3 with no Xing header.
    std::optional<qint64> loopStart;        ///< From the LOOP* comments of Ogg and FLAC.
    std::optional<qint64> loopEnd;
    /// The data of a WAV with 24-bit samples in four bytes each, which libsndfile may take for three.
    std::optional<ByteRange> padded24;
};

/// Reads headers only. A file that is shorter than they say is an error: libsndfile would take it
/// for a shorter sound. A container that is not known here has no facts.
[[nodiscard]] Result<ContainerFacts> inspectContainer(QIODevice &file);

[[nodiscard]] Diagnostic cutShortError();

} // namespace kiln::sound
