#include "core/formats/image/alpha.h"

#include <cmath>

namespace kiln {
namespace {

/// Spreads colour outwards from the visible pixels, one ring of neighbours at a time.
template <typename Pixel>
class Bleeder
{
public:
    Bleeder(std::span<Pixel> pixels, QSize size, Wrapping wrapping)
        : m_pixels(pixels), m_size(size), m_wrapping(wrapping), m_rings(pixels.size())
    {
        std::ranges::transform(pixels, m_rings.begin(),
                               [](const Pixel &pixel) { return pixel[3] > 0 ? 0 : unreached; });
    }

    void run()
    {
        Mean visible;
        std::vector<int> ring;
        for (int y = 0, index = 0; y < m_size.height(); ++y) {
            for (int x = 0; x < m_size.width(); ++x, ++index) {
                if (m_rings[index] != 0)
                    continue;
                visible.add(m_pixels[index]);
                if (mayTouchUnreached(x, y))
                    claimNeighbours(index, 1, ring);
            }
        }
        if (visible.count == 0)
            return;
        for (quint8 number = 1; number <= ringCount; ++number)
            ring = fillRing(ring, number);
        // Beyond the reach of any filter, one flat colour compresses best.
        Pixel flat{};
        visible.paint(flat);
        for (size_t index = 0; index < m_pixels.size(); ++index) {
            if (m_rings[index] > ringCount)
                std::copy_n(flat.begin(), 3, m_pixels[index].begin());
        }
    }

private:
    static constexpr quint8 ringCount = 8;
    static constexpr quint8 unreached = 255;

    struct Mean
    {
        void add(const Pixel &pixel)
        {
            for (size_t channel = 0; channel < 3; ++channel)
                sum[channel] += pixel[channel];
            ++count;
        }

        void paint(Pixel &pixel) const
        {
            using Channel = typename Pixel::value_type;
            for (size_t channel = 0; channel < 3; ++channel)
                pixel[channel] = Channel(sum[channel] / count + (std::is_integral_v<Channel> ? 0.5 : 0));
        }

        std::array<double, 3> sum{};
        int count = 0;
    };

    template <typename Visit>
    void forNeighbours(int index, Visit visit) const
    {
        const int x = index % m_size.width(), y = index / m_size.width();
        const auto around = [](int at, int length, Wrap wrap) {
            const bool repeats = wrap == Wrap::Repeat;
            return std::array{at == 0 && repeats ? length - 1 : at - 1, at,
                              at + 1 < length ? at + 1
                              : repeats       ? 0
                                              : -1};
        };
        const auto columns = around(x, m_size.width(), m_wrapping.x);
        for (const int row : around(y, m_size.height(), m_wrapping.y)) {
            for (const int column : columns) {
                if (row >= 0 && column >= 0)
                    visit(row * m_size.width() + column);
            }
        }
    }

    /// Most visible pixels lie well inside their shapes.
    [[nodiscard]] bool mayTouchUnreached(int x, int y) const
    {
        const int width = m_size.width();
        if (x == 0 || y == 0 || x + 1 == width || y + 1 == m_size.height())
            return true;
        const quint8 *at = &m_rings[size_t(y) * width + x];
        return (at[-width - 1] | at[-width] | at[-width + 1] | at[-1] | at[1] | at[width - 1] | at[width]
                | at[width + 1])
               == unreached;
    }

    void claimNeighbours(int index, quint8 number, std::vector<int> &ring)
    {
        forNeighbours(index, [&](int neighbour) {
            if (m_rings[neighbour] == unreached) {
                m_rings[neighbour] = number;
                ring.push_back(neighbour);
            }
        });
    }

    /// Returns the next ring.
    std::vector<int> fillRing(const std::vector<int> &ring, quint8 number)
    {
        std::vector<int> next;
        for (const int index : ring) {
            Mean inner;
            forNeighbours(index, [&](int neighbour) {
                if (m_rings[neighbour] < number)
                    inner.add(m_pixels[neighbour]);
            });
            inner.paint(m_pixels[index]);
            claimNeighbours(index, number + 1, next);
        }
        return next;
    }

    std::span<Pixel> m_pixels;
    QSize m_size;
    Wrapping m_wrapping;
    std::vector<quint8> m_rings;
};

quint8 alphaByte(float alpha)
{
    quint8 byte = 0;
    setUnitValue(byte, alpha);
    return byte;
}

/// How many pixels have each alpha or more, by alphaByte(); the last entry is zero.
std::array<qint64, 257> countAtLeast(const QImage &image)
{
    std::array<qint64, 257> counts{};
    visitPixels(image, [&](auto pixels) {
        for (const auto &pixel : pixels)
            ++counts[alphaByte(unitValue(pixel[3]))];
    });
    for (int alpha = 255; alpha >= 0; --alpha)
        counts[alpha] += counts[alpha + 1];
    return counts;
}

int lowestPassing(float threshold)
{
    return std::clamp(int(std::ceil(threshold * 255)), 1, 255);
}

template <typename Factor>
void scaleColor(QImage &image, bool srgb, Factor factorOfAlpha)
{
    visitPixels(image, [&, asLight = srgb && !hasFloatPixels(image)](auto pixels) {
        for (auto &pixel : pixels) {
            const float factor = factorOfAlpha(unitValue(pixel[3]));
            for (size_t channel = 0; channel < 3 && factor != 1; ++channel) {
                const float value = unitValue(pixel[channel]);
                setUnitValue(pixel[channel],
                             asLight && factor > 0 ? linearToSrgb(srgbToLinear(value) * factor) : value * factor);
            }
        }
    });
}

} // namespace

void bleedColor(QImage &image, Wrapping wrapping)
{
    if (!isOpaque(image))
        visitPixels(image, [wrapping, size = image.size()](auto pixels) { Bleeder(pixels, size, wrapping).run(); });
}

double alphaCoverage(const QImage &image, float threshold)
{
    const auto counts = countAtLeast(image);
    return double(counts[lowestPassing(threshold)]) / double(counts[0]);
}

void matchAlphaCoverage(QImage &image, float threshold, double coverage)
{
    const auto counts = countAtLeast(image);
    const int passing = lowestPassing(threshold);
    const qint64 wanted = std::llround(coverage * double(counts[0]));
    if (counts[passing] == wanted)
        return;

    // The alpha at which the wanted count is reached becomes the threshold. Fine foliage averages out to nearly
    // one alpha, so of the pixels that have exactly that one, only an evenly spread share may pass.
    int cut = 255;
    while (cut > 1 && counts[cut] < wanted)
        --cut;
    const qint64 tied = counts[cut] - counts[cut + 1];
    const qint64 tiedPassing = wanted - counts[cut + 1];
    visitPixels(image, [&](auto pixels) {
        qint64 credit = tied / 2;
        for (auto &pixel : pixels) {
            const int alpha = alphaByte(unitValue(pixel[3]));
            bool passes = alpha > cut;
            if (alpha == cut && (credit += tiedPassing) >= tied) {
                credit -= tied;
                passes = true;
            }
            const int scaled = (alpha * passing + cut / 2) / cut;
            setUnitValue(pixel[3],
                         float(passes ? std::clamp(scaled, passing, 255) : std::min(scaled, passing - 1)) / 255);
        }
    });
}

void premultiplyAlpha(QImage &image, bool srgb)
{
    scaleColor(image, srgb, [](float alpha) { return alpha; });
}

void unpremultiplyAlpha(QImage &image, bool srgb)
{
    scaleColor(image, srgb, [](float alpha) { return alpha > 0 ? 1 / alpha : 0; });
}

} // namespace kiln
