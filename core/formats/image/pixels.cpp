#include "core/formats/image/pixels.h"

#include <cmath>

namespace kiln {
namespace {

using DeepPixel = std::array<quint16, 4>;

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

double squaredError(std::span<const BytePixel> first, std::span<const BytePixel> second, int channels)
{
    // Sums of this many squares fit in 32 bits, which lets the compiler vectorise the inner loops.
    constexpr size_t stride = 64;
    constexpr size_t batch = stride << 16;
    const auto a = std::as_bytes(first), b = std::as_bytes(second);
    quint64 total = 0;
    for (size_t start = 0; start < a.size(); start += batch) {
        std::array<quint32, stride> sums{};
        const auto add = [&](size_t at, size_t lane) {
            const int difference = int(a[at + lane]) - int(b[at + lane]);
            sums[lane] += quint16(difference * difference);
        };
        const size_t end = std::min(start + batch, a.size());
        size_t at = start;
        for (; at + stride <= end; at += stride) {
            for (size_t lane = 0; lane < stride; ++lane)
                add(at, lane);
        }
        for (size_t lane = 0; at + lane < end; ++lane)
            add(at, lane);
        for (size_t lane = 0; lane < stride; ++lane)
            total += int(lane % 4) < channels ? sums[lane] : 0;
    }
    return double(total) / (255 * 255);
}

/// Relative to the brightest value, where that is above 1.
double squaredError(std::span<const FloatPixel> first, std::span<const FloatPixel> second, int channels)
{
    double total = 0, peak = 1;
    for (size_t index = 0; index < first.size(); ++index) {
        for (int channel = 0; channel < channels; ++channel) {
            const double difference = double(first[index][channel]) - second[index][channel];
            total += difference * difference;
            peak = std::max(peak, double(first[index][channel]));
        }
    }
    return total / (peak * peak);
}

} // namespace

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
    if (image.format() == QImage::Format_RGBA64)
        return integersToFloats<DeepPixel>(image, usage);
    if (!hasFloatPixels(image))
        return integersToFloats<BytePixel>(toBytePixels(image, usage), usage);
    return convertChannels<FloatPixel, FloatPixel>(image, image.format(), [](float value, bool) {
        constexpr float largestHalf = 65504;
        return std::isnan(value) ? 0 : std::clamp(value, -largestHalf, largestHalf);
    });
}

bool isOpaque(const QImage &image)
{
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
    return visitPixels(image, [](auto pixels) {
        return std::ranges::all_of(pixels,
                                   [](const auto &pixel) { return pixel[0] == pixel[1] && pixel[0] == pixel[2]; });
    });
}

void makeOpaque(QImage &image)
{
    visitPixels(image, [](auto pixels) {
        for (auto &pixel : pixels)
            setUnitValue(pixel[3], 1);
    });
}

double peakSignalToNoise(const QImage &first, const QImage &second, int channels)
{
    const double error = visitPixels(first, [&]<typename Pixel>(std::span<const Pixel> pixels) {
        return squaredError(pixels, pixelsOf<Pixel>(second), channels);
    });
    const double mean = error / (double(first.width()) * first.height() * channels);
    return mean > 0 ? std::min(-10 * std::log10(mean), losslessPsnr) : losslessPsnr;
}

} // namespace kiln
