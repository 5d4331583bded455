#pragma once

#include "tests/formats/blocks/picture.h"

#include <astcenc.h>

#include <memory>

namespace kiln::test {

/// Arm's codec, for one size of block, as sRGB.
class Astcenc
{
public:
    explicit Astcenc(int side, float effort = ASTCENC_PRE_FAST) : m_side(side)
    {
        astcenc_config config{};
        astcenc_context *context = nullptr;
        if (astcenc_config_init(ASTCENC_PRF_LDR_SRGB, side, side, 1, effort, 0, &config) != ASTCENC_SUCCESS
            || astcenc_context_alloc(&config, 1, &context) != ASTCENC_SUCCESS)
            qFatal("astcenc did not start.");
        m_context.reset(context);
    }

    [[nodiscard]] std::vector<uint8_t> encode(const Picture &picture) const
    {
        void *slice = const_cast<uint8_t *>(picture.rgba.data());
        astcenc_image image{unsigned(picture.width), unsigned(picture.height), 1, ASTCENC_TYPE_U8, &slice};
        std::vector<uint8_t> blocks(size_t(16) * ((picture.width + m_side - 1) / m_side)
                                    * ((picture.height + m_side - 1) / m_side));
        if (astcenc_compress_image(m_context.get(), &image, &swizzle, blocks.data(), blocks.size(), 0)
            != ASTCENC_SUCCESS)
            qFatal("astcenc did not encode.");
        return blocks;
    }

    /// To the picture's size.
    [[nodiscard]] std::vector<uint8_t> decode(std::span<const uint8_t> blocks, const Picture &picture) const
    {
        std::vector<uint8_t> rgba(picture.rgba.size());
        void *slice = rgba.data();
        astcenc_image image{unsigned(picture.width), unsigned(picture.height), 1, ASTCENC_TYPE_U8, &slice};
        if (astcenc_decompress_image(m_context.get(), blocks.data(), blocks.size(), &image, &swizzle, 0)
            != ASTCENC_SUCCESS)
            qFatal("astcenc did not decode.");
        return rgba;
    }

private:
    static constexpr astcenc_swizzle swizzle{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};

    int m_side;
    std::unique_ptr<astcenc_context, decltype(&astcenc_context_free)> m_context{nullptr, astcenc_context_free};
};

} // namespace kiln::test
