#include "core/formats/font/distance_field.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace kiln::font {
namespace {

/// Rows are worked on in runs of this many.
constexpr int lanes = 4;
using Run = float __attribute__((vector_size(lanes * sizeof(float))));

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

/// Lowers the squared distances of the pixels within `spread` of the one at `x` in `row`. Runs are whole, as those that
/// overlapped the last pixel's would wait for its stores.
void offer(Crossing crossing, Run *row, int x, qsizetype stride, int spread)
{
    for (int index = (x - spread) / lanes; index <= (x + spread) / lanes; ++index) {
        const Run across = Run{0, 1, 2, 3} + (float(index * lanes - x) - crossing.x);
        Run down = Run{} - (float(spread) + crossing.y);
        Run *run = row - spread * stride + index;
        for (int y = -spread; y <= spread; ++y, run += stride, down += 1) {
            const Run squares = across * across + down * down;
            *run = *run < squares ? *run : squares;
        }
    }
}

} // namespace

QImage distanceField(const QImage &coverage, int spread)
{
    QImage field = coverage.copy(coverage.rect().adjusted(-spread, -spread, spread, spread));
    const int width = field.width();
    const int height = field.height();
    const qsizetype lineSize = field.bytesPerLine();
    const qsizetype stride = (width + lanes - 1) / lanes;
    quint8 *const pixels = field.bits();
    std::vector<Run> squares(size_t(stride * height), Run{} + float(spread * spread));
    for (int y = spread; y < height - spread; ++y) {
        for (int x = spread; x < width - spread; ++x) {
            if (const quint8 *pixel = pixels + y * lineSize + x; isOnOutline(pixel, lineSize))
                offer(crossingAt(pixel, lineSize), &squares[size_t(y * stride)], x, stride, spread);
        }
    }

    // An image's lines are padded to whole runs too.
    const float step = 128.F / float(spread);
    const auto *square = reinterpret_cast<const float *>(squares.data());
    for (qsizetype i = 0; i < lineSize * height; ++i) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround() does not vectorise.
        const int distance = int(std::sqrt(square[i]) * step + 0.5F);
        pixels[i] = quint8(pixels[i] >= 128 ? std::min(128 + distance, 255) : 128 - distance);
    }
    return field;
}

} // namespace kiln::font
