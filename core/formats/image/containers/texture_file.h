#pragma once

#include "core/base/result.h"
#include "core/formats/image/texture.h"

// The containers of built textures. Safe on any thread. Errors name no file.
namespace kiln {

/// Reads a .ktx2, .dds, .png, .webp or .jpg such as Kiln builds, recognised by content. See previewLevel() for its
/// pixels.
[[nodiscard]] Result<Texture> readTexture(QByteArrayView bytes);

/// KTX 2.0. A `zstdLevel` above zero compresses each level.
[[nodiscard]] QByteArray writeKtx2(const Texture &texture, int zstdLevel = 0);
[[nodiscard]] Result<Texture> readKtx2(QByteArrayView bytes);

/// The format must have a DXGI code.
[[nodiscard]] QByteArray writeDds(const Texture &texture);
[[nodiscard]] Result<Texture> readDds(QByteArrayView bytes);

} // namespace kiln
