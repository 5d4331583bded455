#pragma once

#include "core/base/result.h"
#include "core/formats/blocks/block_codec.h"
#include "core/formats/image/texture.h"

#include <QImage>

// Between pixels and the levels of a Texture. Safe on any thread.
namespace kiln {

/// Encodes one face of one level in the texture's format, which is not a file's: a float image for rgba16f,
/// Format_Grayscale16 for r16, otherwise a byte image. The result does not depend on `threads`.
[[nodiscard]] Result<QByteArray> encodeLevel(const Texture &texture, const QImage &image, blocks::Quality quality,
                                             int threads);

/// A level's values as a GPU reads them, before any sRGB decoding, in the kind of image that encodeLevel() takes.
[[nodiscard]] Result<QImage> decodeLevel(const Texture &texture, int level, int face = 0);

/// A level as Format_RGBA8888, to look at: upright, BC4 is grey, BC5 gets a normal's blue back, floats are shown as
/// sRGB, alpha is straight, and a cube is unfolded.
[[nodiscard]] Result<QImage> previewLevel(const Texture &texture, int level);

} // namespace kiln
