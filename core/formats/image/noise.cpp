#include "core/formats/image/noise.h"

#include <cmath>

namespace kiln {
namespace {

quint64 squaredError(std::span<const BytePixel> first, std::span<const BytePixel> second, int channels)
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
    return total;
}

} // namespace

template <typename Pixel>
void NoiseMeter::addPixels(const QImage &original, const QImage &copy, double full)
{
    const bool weighs = m_usage == ImageUsage::Color && m_channels == 4;
    const auto ours = pixelsOf<Pixel>(original), theirs = pixelsOf<Pixel>(copy);
    const double unit = 1 / full;
    double squares = 0, peak = 0;
    for (size_t index = 0; index < ours.size(); ++index) {
        const Pixel &one = ours[index], &other = theirs[index];
        if (weighs && one[3] == 0 && other[3] == 0)
            continue;
        ++m_pixels;
        const double weight = weighs ? one[3] * unit : 1, otherWeight = weighs ? other[3] * unit : 1;
        double own = 0;
        for (int channel = 0; channel < std::min(m_channels, 3); ++channel) {
            const double difference = one[channel] * weight - other[channel] * otherWeight;
            own += difference * difference;
            if constexpr (std::is_same_v<Pixel, FloatPixel>)
                peak = std::max(peak, double(one[channel]));
        }
        const double alpha = m_channels == 4 ? double(one[3]) - other[3] : 0;
        squares += own + alpha * alpha;
    }
    m_squares += squares * unit * unit;
    m_peak = std::max(m_peak, peak);
}

void NoiseMeter::add(const QImage &original, const QImage &copy)
{
    if (hasFloatPixels(original))
        return addPixels<FloatPixel>(toFloatPixels(original, m_usage), toFloatPixels(copy, m_usage), 1);
    if (original.format() == QImage::Format_RGBA64 || original.format() == QImage::Format_Grayscale16)
        return addPixels<DeepPixel>(toDeepPixels(original, m_usage), toDeepPixels(copy, m_usage), 65535);
    const QImage ours = toBytePixels(original, m_usage), theirs = toBytePixels(copy, m_usage);
    if (m_usage == ImageUsage::Color && m_channels == 4)
        return addPixels<BytePixel>(ours, theirs, 255);
    m_squares += double(squaredError(pixelsOf<BytePixel>(ours), pixelsOf<BytePixel>(theirs), m_channels)) / (255 * 255);
    m_pixels += qint64(ours.width()) * ours.height();
}

double NoiseMeter::psnr() const
{
    // However slight a loss is, it must not read as none.
    constexpr double bestWithLoss = losslessPsnr - 0.01;
    if (m_squares <= 0)
        return losslessPsnr;
    const double mean = m_squares / (m_peak * m_peak * double(m_pixels) * m_channels);
    return std::min(-10 * std::log10(mean), bestWithLoss);
}

double peakSignalToNoise(const QImage &original, const QImage &copy, int channels)
{
    NoiseMeter meter(channels, ImageUsage::Data);
    meter.add(original, copy);
    return meter.psnr();
}

} // namespace kiln
