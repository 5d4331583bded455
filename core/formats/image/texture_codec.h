#pragma once

#include "core/base/result.h"
#include "core/formats/blocks/block_codec.h"
#include "core/formats/image/texture.h"

#include <QImage>

// Between pixels and the levels of a Texture. Safe on any thread.
namespace kiln {

/// Encodes one image for each level, in the texture's format: float images for rgba16f, otherwise byte images.
/// The result does not depend on `threads`.
[[nodiscard]] Result<QByteArrayList> encodeLevels(const Texture &texture, const QList<QImage> &images,
                                                  blocks::Quality quality, int threads);

/// A level's values as a GPU reads them, before any sRGB decoding: a float image for rgba16f, otherwise bytes.
[[nodiscard]] Result<QImage> decodeLevel(const Texture &texture, int level);

/// A level as Format_RGBA8888, to look at: BC4 is grey, BC5 gets a normal's blue back, floats are shown as sRGB,
/// and alpha is straight.
[[nodiscard]] Result<QImage> previewLevel(const Texture &texture, int level);

} // namespace kiln
