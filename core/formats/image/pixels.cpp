#include "core/formats/image/pixels.h"

#include <cmath>

namespace kiln {
namespace {

template <typename From, typename To, typename Convert>
QImage convertChannels(const QImage &image, QImage::Format format, Convert convert)
{
    QImage result(image.size(), format);
    const auto from = pixelsOf<From>(image);
    const auto to = pixelsOf<To>(result);
    for (size_t index = 0; index < to.size(); ++index) {
        for (size_t channel = 0; channel < 4; ++channel)
            to[index][channel] = convert(from[index][channel], channel == 3);
    }
    return result;
}

template <typename Pixel>
QImage integersToFloats(const QImage &image, ImageUsage usage)
{
    constexpr int full = std::numeric_limits<typename Pixel::value_type>::max();
    std::vector<float> values(full + 1);
    for (int value = 0; value <= full; ++value)
        values[value] = usage == ImageUsage::Color ? srgbToLinear(float(value) / full) : float(value) / full;
    return convertChannels<Pixel, FloatPixel>(image, QImage::Format_RGBA32FPx4, [&](int value, bool isAlpha) {
        return isAlpha ? float(value) / full : values[value];
    });
}

} // namespace

QImage rowsOf(const QImage &image, int top, int count)
{
    return {image.constScanLine(top), image.width(), std::min(count, image.height() - top), image.bytesPerLine(),
            image.format()};
}

bool hasFloatPixels(const QImage &image)
{
    return image.format() == QImage::Format_RGBA32FPx4;
}

// In double precision, so that the last bit of the C library's pow() cannot reach an output.
float srgbToLinear(float encoded)
{
    return float(encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4));
}

float linearToSrgb(float light)
{
    return float(light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(double(light), 1 / 2.4) - 0.055);
}

QImage toBytePixels(const QImage &image, ImageUsage usage)
{
    if (image.format() == QImage::Format_RGBA64) {
        return convertChannels<DeepPixel, BytePixel>(image, QImage::Format_RGBA8888,
                                                     [](int value, bool) { return quint8((value + 128) / 257); });
    }
    // An image over someone else's memory may have room between its rows.
    if (image.format() == QImage::Format_RGBA8888 && image.bytesPerLine() != image.width() * 4)
        return image.copy();
    if (!hasFloatPixels(image))
        return image.convertToFormat(QImage::Format_RGBA8888);
    return convertChannels<FloatPixel, BytePixel>(image, QImage::Format_RGBA8888, [usage](float value, bool isAlpha) {
        quint8 byte = 0;
        setUnitValue(byte, usage == ImageUsage::Color && !isAlpha ? linearToSrgb(value) : value);
        return byte;
    });
}

QImage toFloatPixels(const QImage &image, ImageUsage usage)
{
    if (image.format() == QImage::Format_RGBA64 || image.format() == QImage::Format_Grayscale16)
        return integersToFloats<DeepPixel>(toDeepPixels(image, usage), usage);
    if (!hasFloatPixels(image))
        return integersToFloats<BytePixel>(toBytePixels(image, usage), usage);
    return convertChannels<FloatPixel, FloatPixel>(image, image.format(), [](float value, bool) {
        constexpr float largestHalf = 65504;
        return std::isnan(value) ? 0 : std::clamp(value, -largestHalf, largestHalf);
    });
}

QImage toDeepPixels(const QImage &image, ImageUsage usage)
{
    if (!hasFloatPixels(image))
        return image.convertToFormat(QImage::Format_RGBA64);
    return convertChannels<FloatPixel, DeepPixel>(image, QImage::Format_RGBA64, [usage](float value, bool isAlpha) {
        const float stored = usage == ImageUsage::Color && !isAlpha ? linearToSrgb(value) : value;
        return stored > 0 ? quint16(std::min(stored * 65535 + 0.5F, 65535.0F)) : quint16(0);
    });
}

QImage toDeepGrey(const QImage &image)
{
    QImage grey(image.size(), QImage::Format_Grayscale16);
    for (int y = 0; y < grey.height(); ++y) {
        const QImage row = toDeepPixels(rowsOf(image, y, 1), ImageUsage::Data);
        std::ranges::transform(pixelsOf<DeepPixel>(row), reinterpret_cast<quint16 *>(grey.scanLine(y)),
                               [](const DeepPixel &pixel) { return pixel[0]; });
    }
    return grey;
}

bool isOpaque(const QImage &image)
{
    if (image.format() == QImage::Format_Grayscale16)
        return true;
    if (image.format() == QImage::Format_RGBA64)
        return std::ranges::all_of(pixelsOf<DeepPixel>(image),
                                   [](const DeepPixel &pixel) { return pixel[3] == 0xffff; });
    return visitPixels(image, []<typename Pixel>(std::span<const Pixel> pixels) {
        constexpr int full = std::is_same_v<Pixel, BytePixel> ? 255 : 1;
        return std::ranges::all_of(pixels, [](const Pixel &pixel) { return pixel[3] == full; });
    });
}

bool isGrey(const QImage &image)
{
    const auto areGrey = [](auto pixels) {
        return std::ranges::all_of(pixels,
                                   [](const auto &pixel) { return pixel[0] == pixel[1] && pixel[0] == pixel[2]; });
    };
    return image.format() == QImage::Format_RGBA64 ? areGrey(pixelsOf<DeepPixel>(image)) : visitPixels(image, areGrey);
}

void makeOpaque(QImage &image)
{
    visitPixels(image, [](auto pixels) {
        for (auto &pixel : pixels)
            setUnitValue(pixel[3], 1);
    });
}

} // namespace kiln
