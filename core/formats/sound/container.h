#pragma once

#include "core/formats/sound/loop_tags.h"

#include <QIODevice>

namespace kiln::sound {

/// What a sound file's container says, and its decoder does not pass on.
struct ContainerFacts
{
    /// The parts that are decoded one after another: the links of a chained Ogg, and otherwise one.
    std::vector<ByteRange> streams;
    bool isMpeg = false;
    std::optional<qint64> compressedFrames; ///< A compressed WAV's length, without its last block's filler.
    /// The data of a WAV with 24-bit samples in four bytes each, which libsndfile may take for three.
    std::optional<ByteRange> padded24;
    quint32 channelMask = 0;
    std::vector<Loop> loops;
    std::vector<qint64> markers;
    Tags tags;
};

/// Decodes nothing. A file that is shorter than its headers say is an error: libsndfile would take it
/// for a shorter sound.
[[nodiscard]] Result<ContainerFacts> inspectContainer(QIODevice &file);

[[nodiscard]] Diagnostic cutShortError();

} // namespace kiln::sound
