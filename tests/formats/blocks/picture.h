#pragma once

#include "core/formats/blocks/block_codec.h"

#include <QImage>
#include <cmath>

namespace kiln::test {

/// Pixels as the block codecs take them.
struct Picture
{
    int width = 0;
    int height = 0;
    std::vector<uint8_t> rgba;

    [[nodiscard]] static Picture load(const QString &file)
    {
        const QImage image = QImage(file).convertToFormat(QImage::Format_RGBA8888);
        return {image.width(), image.height(), {image.constBits(), image.constBits() + image.sizeInBytes()}};
    }

    [[nodiscard]] std::vector<uint8_t> encode(blocks::Format format, blocks::Quality quality, int threads = 1) const
    {
        return blocks::encode(format, quality, rgba, width, height, threads);
    }

    [[nodiscard]] std::vector<uint8_t> roundTrip(blocks::Format format, blocks::Quality quality) const
    {
        return blocks::decode(format, encode(format, quality), width, height);
    }

    /// In decibels, over the first `channels` of each pixel.
    [[nodiscard]] double psnr(std::span<const uint8_t> decoded, size_t channels) const
    {
        int64_t squares = 0;
        for (size_t i = 0; i < rgba.size(); ++i) {
            const int64_t difference = i % 4 < channels ? rgba[i] - decoded[i] : 0;
            squares += difference * difference;
        }
        return 10 * std::log10(255.0 * 255 * width * height * double(channels) / double(squares));
    }
};

} // namespace kiln::test
