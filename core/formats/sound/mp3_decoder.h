#pragma once

#include "core/formats/sound/decoder.h"
#include "core/formats/sound/loop_tags.h"

namespace kiln::sound {

/// Through mpg123. It counts the stream's frames first, as only some streams state their length.
[[nodiscard]] Result<std::unique_ptr<Decoder>> openMp3(FilePart part);

/// The size of the ID3v2 tag that these ten bytes begin, or zero.
[[nodiscard]] qint64 id3TagSize(QByteArrayView start);
/// An ID3v2 tag's comments and texts of the user's own.
[[nodiscard]] Tags readId3Tags(QByteArrayView tag);

} // namespace kiln::sound
