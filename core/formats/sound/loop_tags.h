#pragma once

#include "core/formats/sound/sound_format.h"

namespace kiln::sound {

/// A comment of an Ogg or a FLAC, an ID3 tag's own text, or a marker's label with its frame.
struct Tag
{
    QString name;
    QString value;
};

using Tags = QList<Tag>;

/// The loop that tags such as LOOPSTART, LOOP_END and LoopLength give, in frames or as times. Its end is zero if
/// it runs to the sound's. A tag that cannot be read gives a warning as the error.
[[nodiscard]] Result<std::optional<Loop>> loopOfTags(const Tags &tags, int sampleRate);

} // namespace kiln::sound
