#include "core/formats/font/distance_field.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace kiln::font {
namespace {

/// Rows are worked on in runs of this many, which the compiler makes one instruction.
constexpr int lanes = 4;

/// Where the outline passes nearest to a pixel's centre, from that centre.
struct Crossing
{
    float x = 0;
    float y = 0;
};

/// How far outside a straight edge the centre of a pixel is, if the edge covers `part` of it. The edge's unit normal
/// has the components `major` and `minor`.
float distanceToEdge(float part, float major, float minor)
{
    // The edge cuts off either a corner or a strip.
    const float smaller = std::min(part, 1 - part);
    const float distance = 2 * smaller * major < minor ? (major + minor) / 2 - std::sqrt(2 * major * minor * smaller)
                                                       : (0.5F - smaller) * major;
    return part < 0.5F ? distance : -distance;
}

Crossing crossingAt(const quint8 *pixel, qsizetype stride)
{
    constexpr float straight = std::numbers::sqrt2_v<float>;
    const int falling = pixel[stride + 1] - pixel[-stride - 1];
    const int rising = pixel[-stride + 1] - pixel[stride - 1];
    float x = float(falling + rising) + straight * float(pixel[1] - pixel[-1]);
    float y = float(falling - rising) + straight * float(pixel[stride] - pixel[-stride]);
    // The middle of a hairline has no gradient.
    if (x == 0 && y == 0)
        x = 1;
    const float inverseLength = 1 / std::sqrt(x * x + y * y);
    x *= inverseLength;
    y *= inverseLength;
    const float distance = distanceToEdge(float(*pixel) * (1.F / 255), std::max(std::abs(x), std::abs(y)),
                                          std::min(std::abs(x), std::abs(y)));
    return {x * distance, y * distance};
}

bool isOnOutline(const quint8 *pixel, qsizetype stride)
{
    return *pixel != 0 && (*pixel != 255 || std::min({pixel[-1], pixel[1], pixel[-stride], pixel[stride]}) == 0);
}

/// Lowers the squared distances of the pixels within `spread` of the one at `centre`.
void offer(Crossing crossing, float *centre, qsizetype stride, int spread)
{
    for (int left = -spread; left <= spread; left += lanes) {
        std::array<float, lanes> across{};
        for (int lane = 0; lane < lanes; ++lane)
            across[lane] = (float(left + lane) - crossing.x) * (float(left + lane) - crossing.x);
        float *run = centre - spread * stride + left;
        for (int row = -spread; row <= spread; ++row, run += stride) {
            const float down = (float(row) - crossing.y) * (float(row) - crossing.y);
            for (int lane = 0; lane < lanes; ++lane)
                run[lane] = run[lane] < across[lane] + down ? run[lane] : across[lane] + down;
        }
    }
}

} // namespace

QImage distanceField(const QImage &coverage, int spread)
{
    const QImage shape = coverage.copy(coverage.rect().adjusted(-spread, -spread, spread, spread));
    const int width = shape.width();
    const qsizetype stride = width + lanes;
    std::vector<float> squares(size_t(stride * shape.height()), float(spread * spread));
    for (int y = spread; y < shape.height() - spread; ++y) {
        const quint8 *row = shape.constScanLine(y);
        const qsizetype shapeStride = shape.bytesPerLine();
        for (int x = spread; x < width - spread; ++x) {
            if (isOnOutline(row + x, shapeStride))
                offer(crossingAt(row + x, shapeStride), &squares[size_t(y * stride + x)], stride, spread);
        }
    }

    QImage field(shape.size(), QImage::Format_Alpha8);
    const float step = 128.F / float(spread);
    for (int y = 0; y < shape.height(); ++y) {
        const quint8 *covered = shape.constScanLine(y);
        const float *square = &squares[size_t(y * stride)];
        quint8 *values = field.scanLine(y);
        for (int x = 0; x < width; ++x) {
            const int distance = int(std::sqrt(square[x]) * step + 0.5F);
            values[x] = quint8(covered[x] >= 128 ? std::min(128 + distance, 255) : 128 - distance);
        }
    }
    return field;
}

} // namespace kiln::font
