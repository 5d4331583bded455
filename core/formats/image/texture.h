#pragma once

#include "core/base/tr.h"

#include <QByteArrayList>
#include <QSize>

#include <span>

namespace kiln {

/// One way to store pixels, and the numbers by which containers know it.
struct TextureFormat
{
    enum class Codec { Rgba8, Rgba16f, R16, Png, WebP, Jpeg, Bc1, Bc3, Bc4, Bc5, Bc7, Astc };

    /// A format's number in an API; zero where it has none.
    struct Codes
    {
        quint32 linear = 0;
        quint32 srgb = 0;
    };

    QLatin1StringView name; ///< As in the `format` setting.
    Codec codec = Codec::Rgba8;
    int channels = 4;
    int blockBytes = 4;
    QSize block{1, 1};
    Codes vulkan;
    Codes dxgi;

    [[nodiscard]] bool isCompressed() const { return block.width() > 1; }
    /// Whether it is an image file of its own, with no container and no mipmaps.
    [[nodiscard]] bool isFile() const { return vulkan.linear == 0; }
    [[nodiscard]] qint64 levelBytes(QSize size) const;
};

[[nodiscard]] std::span<const TextureFormat> textureFormats();
[[nodiscard]] const TextureFormat *findTextureFormat(QAnyStringView name);

/// A flat texture or a cube map as a GPU takes it: a plain value, apart from any container.
struct Texture
{
    TextureFormat format;
    QSize size;
    bool srgb = false;
    bool hasAlpha = true; ///< Only BC1 has a form with alpha and one without.
    bool premultiplied = false;
    bool bottomUp = false;
    int faces = 1;         ///< Or the six of a cube, which follow each other in each level: +X, -X, +Y, -Y, +Z, -Z.
    QByteArrayList levels; ///< The largest first. The one level of an image file is the whole file.

    [[nodiscard]] QSize levelSize(int level) const;
    /// The length that one face has in a level.
    [[nodiscard]] qint64 faceBytes(int level) const { return format.levelBytes(levelSize(level)); }
};

/// The number of levels down to 1×1.
[[nodiscard]] int fullLevelCount(QSize size);

} // namespace kiln
