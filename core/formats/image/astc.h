#pragma once

#include "core/formats/image/texture_codec.h"

// The ASTC cases of texture_codec.h, through libastcenc.
namespace kiln {

[[nodiscard]] Result<QByteArray> encodeAstc(const Texture &texture, const QImage &image, blocks::Quality quality,
                                            int threads);
[[nodiscard]] Result<QImage> decodeAstc(const Texture &texture, std::span<const uint8_t> blocks, QSize size);

} // namespace kiln
