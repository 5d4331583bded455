#include "core/formats/image/texture.h"

#include <bit>

namespace kiln {
namespace {

using enum TextureFormat::Codec;

constexpr TextureFormat astc(QLatin1StringView name, QSize block, quint32 vulkan)
{
    return {name, Astc, 4, 16, block, {vulkan, vulkan + 1}};
}

constexpr std::array formats{
    TextureFormat{"rgba8"_L1, Rgba8, 4, 4, {1, 1}, {37, 43}, {28, 29}},
    TextureFormat{"rgba16f"_L1, Rgba16f, 4, 8, {1, 1}, {97}, {10}},
    TextureFormat{"r16"_L1, R16, 1, 2, {1, 1}, {70}, {56}},
    TextureFormat{"png"_L1, Png},
    TextureFormat{"webp"_L1, WebP},
    TextureFormat{"jpeg"_L1, Jpeg, 3},
    TextureFormat{"bc1"_L1, Bc1, 4, 8, {4, 4}, {133, 134}, {71, 72}},
    TextureFormat{"bc3"_L1, Bc3, 4, 16, {4, 4}, {137, 138}, {77, 78}},
    TextureFormat{"bc4"_L1, Bc4, 1, 8, {4, 4}, {139}, {80}},
    TextureFormat{"bc5"_L1, Bc5, 2, 16, {4, 4}, {141}, {83}},
    TextureFormat{"bc7"_L1, Bc7, 4, 16, {4, 4}, {145, 146}, {98, 99}},
    astc("astc4x4"_L1, {4, 4}, 157),
    astc("astc5x4"_L1, {5, 4}, 159),
    astc("astc5x5"_L1, {5, 5}, 161),
    astc("astc6x5"_L1, {6, 5}, 163),
    astc("astc6x6"_L1, {6, 6}, 165),
    astc("astc8x5"_L1, {8, 5}, 167),
    astc("astc8x6"_L1, {8, 6}, 169),
    astc("astc8x8"_L1, {8, 8}, 171),
    astc("astc10x5"_L1, {10, 5}, 173),
    astc("astc10x6"_L1, {10, 6}, 175),
    astc("astc10x8"_L1, {10, 8}, 177),
    astc("astc10x10"_L1, {10, 10}, 179),
    astc("astc12x10"_L1, {12, 10}, 181),
    astc("astc12x12"_L1, {12, 12}, 183),
};

} // namespace

qint64 TextureFormat::levelBytes(QSize size) const
{
    const qint64 columns = (size.width() + block.width() - 1) / block.width();
    const qint64 rows = (size.height() + block.height() - 1) / block.height();
    return columns * rows * blockBytes;
}

std::span<const TextureFormat> textureFormats()
{
    return formats;
}

const TextureFormat *findTextureFormat(QAnyStringView name)
{
    const auto found = std::ranges::find_if(formats, [&](const TextureFormat &format) { return format.name == name; });
    return found == formats.end() ? nullptr : &*found;
}

QSize Texture::levelSize(int level) const
{
    return {std::max(size.width() >> level, 1), std::max(size.height() >> level, 1)};
}

int fullLevelCount(QSize size)
{
    return int(std::bit_width(unsigned(std::max(size.width(), size.height()))));
}

} // namespace kiln
