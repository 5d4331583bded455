#pragma once

#include "core/formats/sound/container.h"
#include "core/formats/sound/decoder.h"

namespace kiln::sound {

/// Through libsndfile: WAV, AIFF, FLAC, and one link of an Ogg.
[[nodiscard]] Result<std::unique_ptr<Decoder>> openWithSndfile(QIODevice &file, ByteRange stream,
                                                               const ContainerFacts &facts);

} // namespace kiln::sound
