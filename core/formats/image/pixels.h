#pragma once

#include <QImage>

#include <array>
#include <span>

// Kiln works on two kinds of image, both with straight alpha: Format_RGBA8888, whose colour is sRGB, and
// Format_RGBA32FPx4, whose colour is linear. These are pure functions, safe on any thread.
namespace kiln {

/// What an image's values mean, which decides how they may be averaged.
enum class ImageUsage {
    Color,  ///< Light, with alpha as coverage.
    Normal, ///< Unit vectors, with 0.5 for zero.
    Data,   ///< Four unrelated numbers.
};

using BytePixel = std::array<quint8, 4>;
using FloatPixel = std::array<float, 4>;

template <typename Pixel>
[[nodiscard]] std::span<Pixel> pixelsOf(QImage &image)
{
    return {reinterpret_cast<Pixel *>(image.bits()), size_t(image.sizeInBytes()) / sizeof(Pixel)};
}

template <typename Pixel>
[[nodiscard]] std::span<const Pixel> pixelsOf(const QImage &image)
{
    return {reinterpret_cast<const Pixel *>(image.constBits()), size_t(image.sizeInBytes()) / sizeof(Pixel)};
}

[[nodiscard]] bool hasFloatPixels(const QImage &image);

/// Calls `action` with the span of a byte or float image's pixels.
template <typename Image, typename Action>
auto visitPixels(Image &image, Action action)
{
    return hasFloatPixels(image) ? action(pixelsOf<FloatPixel>(image)) : action(pixelsOf<BytePixel>(image));
}

/// A channel's value, where 1 is full.
[[nodiscard]] inline float unitValue(quint8 channel)
{
    return float(channel) / 255;
}

[[nodiscard]] inline float unitValue(float channel)
{
    return channel;
}

inline void setUnitValue(quint8 &channel, float value)
{
    channel = value > 0 ? quint8(std::min(value * 255 + 0.5F, 255.0F)) : 0;
}

inline void setUnitValue(float &channel, float value)
{
    channel = value;
}

[[nodiscard]] float srgbToLinear(float encoded);
[[nodiscard]] float linearToSrgb(float light);

/// An image of any format as Format_RGBA8888.
[[nodiscard]] QImage toBytePixels(const QImage &image, ImageUsage usage);
/// An image of any format as Format_RGBA32FPx4, within the range of a half float: NaN becomes 0.
[[nodiscard]] QImage toFloatPixels(const QImage &image, ImageUsage usage);

[[nodiscard]] bool isOpaque(const QImage &image);
[[nodiscard]] bool isGrey(const QImage &image);
void makeOpaque(QImage &image);

/// What peakSignalToNoise() gives for equal images, as JSON has no infinity.
inline constexpr double losslessPsnr = 100;

/// In decibels, over the first `channels` of two images of one size and format.
[[nodiscard]] double peakSignalToNoise(const QImage &first, const QImage &second, int channels);

} // namespace kiln
