#pragma once

#include "core/base/tr.h"

#include <QByteArrayList>
#include <QSize>

#include <span>

namespace kiln {

/// One way to store pixels, and the numbers by which containers know it.
struct TextureFormat
{
    enum class Codec { Rgba8, Rgba16f, Png, Bc1, Bc3, Bc4, Bc5, Bc7, Astc };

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
    [[nodiscard]] qint64 levelBytes(QSize size) const;
};

[[nodiscard]] std::span<const TextureFormat> textureFormats();
[[nodiscard]] const TextureFormat *findTextureFormat(QAnyStringView name);

/// A two-dimensional texture as a GPU takes it: a plain value, apart from any container.
struct Texture
{
    TextureFormat format;
    QSize size;
    bool srgb = false;
    bool hasAlpha = true; ///< Only BC1 has a form with alpha and one without.
    bool premultiplied = false;
    QByteArrayList levels; ///< The largest first. The one level of a PNG is the whole file.

    [[nodiscard]] QSize levelSize(int level) const;
};

/// The number of levels down to 1×1.
[[nodiscard]] int fullLevelCount(QSize size);

} // namespace kiln
