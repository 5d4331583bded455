#pragma once

#include "core/formats/image/texture_codec.h"

// The ASTC cases of texture_codec.h: Kiln's own encoder where it serves, and otherwise libastcenc.
namespace kiln {

[[nodiscard]] Result<QByteArray> encodeAstc(const Texture &texture, const QImage &image, blocks::Quality quality,
                                            int threads);
[[nodiscard]] Result<QImage> decodeAstc(const Texture &texture, std::span<const uint8_t> blocks, QSize size);

} // namespace kiln
