#pragma once

#include "core/processors/sound/sound_format.h"

#include <QIODevice>

namespace kiln::sound {

/// What a sound file's container says, and libsndfile does not pass on.
struct ContainerFacts
{
    std::optional<qint64> compressedFrames; ///< A compressed WAV's length, without its last block's filler.
    bool lengthIsEstimated = false;         ///< An MP3 with no Xing header.
    std::optional<qint64> loopStart;        ///< From the LOOP* comments of Ogg and FLAC.
    std::optional<qint64> loopEnd;
};

/// Reads headers only. A file that is shorter than they say is an error: libsndfile would take it
/// for a shorter sound. A container that is not known here has no facts.
[[nodiscard]] Result<ContainerFacts> inspectContainer(QIODevice &file);

[[nodiscard]] Diagnostic cutShortError();

} // namespace kiln::sound
