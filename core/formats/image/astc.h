#pragma once

#include "core/formats/image/texture_codec.h"

// The ASTC cases of texture_codec.h, through libastcenc.
namespace kiln {

[[nodiscard]] Result<QByteArrayList> encodeAstc(const Texture &texture, const QList<QImage> &images,
                                                blocks::Quality quality, int threads);
[[nodiscard]] Result<QImage> decodeAstc(const Texture &texture, int level);

} // namespace kiln
