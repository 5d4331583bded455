#include "core/formats/image/cube_map.h"

#include <cmath>
#include <numbers>

namespace kiln {
namespace {

using std::numbers::pi;

/// Each pixel of a face is the mean of this many samples each way, so that a small bright sun keeps its light.
constexpr int samplesAcross = 2;
constexpr std::array<QPoint, cubeFaceCount> placesInCross{{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}};

/// A direction, in turns: to the right of +Z, and down from +Y.
struct Bearing
{
    double around;
    double down;
};

Bearing bearingOf(double x, double y, double z)
{
    return {std::atan2(x, z) / (2 * pi), std::atan2(std::sqrt(x * x + z * z), y) / (2 * pi)};
}

template <typename Pixel>
class Projector
{
public:
    Projector(const QImage &panorama, ImageUsage usage)
        : m_pixels(pixelsOf<Pixel>(panorama)), m_size(panorama.size()), m_usage(usage)
    {
        for (int value = 0; value < 256; ++value)
            m_values[value] = usage == ImageUsage::Color ? srgbToLinear(unitValue(quint8(value))) : float(value) / 255;
    }

    /// The four sides are one face turned, and the bottom is the top mirrored, so their samples share their angles.
    [[nodiscard]] std::array<FloatPixel, cubeFaceCount> pixelOfEachFace(int column, int row, int side) const
    {
        std::array<FloatPixel, cubeFaceCount> sums{};
        for (int sample = 0; sample < samplesAcross * samplesAcross; ++sample) {
            const auto place = [side](int pixel, int part) {
                return (pixel + (part + 0.5) / samplesAcross) * 2 / side - 1;
            };
            const double s = place(column, sample % samplesAcross), t = place(row, sample / samplesAcross);
            const Bearing front = bearingOf(s, -t, 1), top = bearingOf(s, 1, t);
            add(sums[0], {front.around + 0.25, front.down});
            add(sums[1], {front.around - 0.25, front.down});
            add(sums[2], top);
            add(sums[3], {0.5 - top.around, 0.5 - top.down});
            add(sums[4], front);
            add(sums[5], {front.around + 0.5, front.down});
        }
        for (FloatPixel &sum : sums) {
            constexpr float count = samplesAcross * samplesAcross;
            const float weight = m_usage == ImageUsage::Color && sum[3] > 0 ? sum[3] : count;
            sum = {sum[0] / weight, sum[1] / weight, sum[2] / weight, std::min(sum[3] / count, 1.0F)};
            // The weights add up to 1 only within rounding.
            if (sum[3] > 0.99999F)
                sum[3] = 1;
        }
        return sums;
    }

private:
    void add(FloatPixel &sum, Bearing bearing) const
    {
        // Two turns more keep x above zero.
        const double x = (bearing.around + 2.5) * m_size.width() - 0.5;
        const double y = std::clamp(bearing.down * 2 * m_size.height() - 0.5, 0.0, m_size.height() - 1.0);
        const int left = int(x) % m_size.width(), right = left + 1 < m_size.width() ? left + 1 : 0;
        const int top = int(y), bottom = std::min(top + 1, m_size.height() - 1);
        const auto across = float(x - int(x)), down = float(y - top);
        addPixel(sum, left, top, (1 - across) * (1 - down));
        addPixel(sum, right, top, across * (1 - down));
        addPixel(sum, left, bottom, (1 - across) * down);
        addPixel(sum, right, bottom, across * down);
    }

    void addPixel(FloatPixel &sum, int x, int y, float share) const
    {
        const Pixel &pixel = m_pixels[size_t(y) * size_t(m_size.width()) + size_t(x)];
        const float alpha = unitValue(pixel[3]) * share;
        const float weight = m_usage == ImageUsage::Color ? alpha : share;
        for (size_t channel = 0; channel < 3; ++channel) {
            if constexpr (std::is_same_v<Pixel, BytePixel>)
                sum[channel] += m_values[pixel[channel]] * weight;
            else
                sum[channel] += pixel[channel] * weight;
        }
        sum[3] += alpha;
    }

    std::span<const Pixel> m_pixels;
    QSize m_size;
    ImageUsage m_usage;
    std::array<float, 256> m_values{};
};

template <typename Pixel>
QList<QImage> project(const QImage &panorama, int side, ImageUsage usage)
{
    const Projector<Pixel> projector(panorama, usage);
    QList<QImage> faces, rows;
    for (int face = 0; face < cubeFaceCount; ++face) {
        faces.append(QImage(side, side, panorama.format()));
        rows.append(QImage(side, 1, QImage::Format_RGBA32FPx4));
        if (faces.last().isNull())
            qBadAlloc();
    }
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const auto pixels = projector.pixelOfEachFace(column, row, side);
            for (int face = 0; face < cubeFaceCount; ++face)
                pixelsOf<FloatPixel>(rows[face])[column] = pixels[face];
        }
        for (int face = 0; face < cubeFaceCount; ++face) {
            const QImage stored = hasFloatPixels(panorama) ? rows[face] : toBytePixels(rows[face], usage);
            std::copy_n(stored.constBits(), stored.sizeInBytes(), faces[face].scanLine(row));
        }
    }
    return faces;
}

} // namespace

QList<QImage> facesOfPanorama(const QImage &panorama, int side, ImageUsage usage)
{
    if (panorama.depth() <= 32)
        return project<BytePixel>(toBytePixels(panorama, usage), side, usage);
    const QImage floats = toFloatPixels(panorama, usage);
    if (floats.isNull())
        qBadAlloc();
    return project<FloatPixel>(floats, side, usage);
}

QImage unfoldCube(const QList<QImage> &faces)
{
    const int side = faces.first().width();
    QImage cross(4 * side, 3 * side, QImage::Format_RGBA8888);
    if (cross.isNull())
        qBadAlloc();
    cross.fill(0);
    for (int face = 0; face < cubeFaceCount; ++face) {
        const QPoint corner = placesInCross[face] * side;
        for (int y = 0; y < side; ++y)
            std::copy_n(faces[face].constScanLine(y), 4 * side, cross.scanLine(corner.y() + y) + 4 * corner.x());
    }
    return cross;
}

QPointF placeInCross(double x, double y, double z, double margin)
{
    const double longest = std::max({std::abs(x), std::abs(y), std::abs(z)});
    const int face = longest == std::abs(x) ? int(x < 0) : longest == std::abs(y) ? 2 + (y < 0) : 4 + (z < 0);
    const QPointF onFace =
        std::array<QPointF, cubeFaceCount>{{{-z, -y}, {z, -y}, {x, z}, {x, -z}, {x, -y}, {-x, -y}}}[face];
    const auto share = [=](double place) { return std::clamp((place / longest + 1) / 2, margin, 1 - margin); };
    return {(placesInCross[face].x() + share(onFace.x())) / 4, (placesInCross[face].y() + share(onFace.y())) / 3};
}

QPointF placeInPanorama(double x, double y, double z)
{
    const Bearing bearing = bearingOf(x, y, z);
    return {bearing.around + 0.5, bearing.down * 2};
}

} // namespace kiln
