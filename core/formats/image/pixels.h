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

/// What lies beyond an image's edge.
enum class Wrap { Clamp, Repeat, Mirror };

struct Wrapping
{
    Wrap x = Wrap::Clamp;
    Wrap y = Wrap::Clamp;
};

using BytePixel = std::array<quint8, 4>;
using DeepPixel = std::array<quint16, 4>; ///< Of Format_RGBA64, in which 16-bit sources are read.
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

/// Some rows of an image, which must outlive them.
[[nodiscard]] QImage rowsOf(const QImage &image, int top, int count);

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
/// An image of any format as Format_RGBA64.
[[nodiscard]] QImage toDeepPixels(const QImage &image, ImageUsage usage);
/// The red of an image of any format, as Format_Grayscale16.
[[nodiscard]] QImage toDeepGrey(const QImage &image);

[[nodiscard]] bool isOpaque(const QImage &image);
[[nodiscard]] bool isGrey(const QImage &image);
void makeOpaque(QImage &image);

/// The PSNR of equal images, as JSON has no infinity.
inline constexpr double losslessPsnr = 100;

} // namespace kiln
