#include "core/formats/image/containers/png_filters.h"

#include <hwy/highway.h>

namespace kiln::png {
namespace {

// Each pixel depends on the one before it, so vectors wider than a pixel would not help, nor would dispatch.
namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::FixedTag<int16_t, 4> wide;
constexpr hn::Rebind<uint8_t, decltype(wide)> narrow;
using Pixel = hn::Vec<decltype(wide)>;

enum Filter { None, Sub, Up, Average, Paeth, FilterCount };

Pixel load(const uchar *bytes)
{
    return hn::PromoteTo(wide, hn::LoadU(narrow, bytes));
}

void store(Pixel pixel, uchar *bytes)
{
    hn::StoreU(hn::DemoteTo(narrow, pixel), narrow, bytes);
}

Pixel wrapped(Pixel pixel)
{
    return hn::And(pixel, hn::Set(wide, 255));
}

Pixel magnitude(Pixel pixel)
{
    return hn::Max(pixel, hn::Neg(pixel));
}

template <Filter filter>
Pixel predict(Pixel left, Pixel above, Pixel corner)
{
    if (filter != Paeth)
        return filter == None  ? hn::Zero(wide)
               : filter == Sub ? left
               : filter == Up  ? above
                               : hn::ShiftRight<1>(left + above);
    const Pixel fromLeft = magnitude(above - corner), fromAbove = magnitude(left - corner);
    const Pixel fromCorner = magnitude((above - corner) + (left - corner));
    return hn::IfThenElse(fromLeft > hn::Min(fromAbove, fromCorner),
                          hn::IfThenElse(fromAbove > fromCorner, corner, above), left);
}

template <Filter filter>
void unfilterRow(const uchar *filtered, int channels, const uchar *previous, uchar *row, int width)
{
    constexpr uchar opaque[4] = {0, 0, 0, 255}, asStored[4] = {};
    const Pixel alpha = load(channels == 3 ? opaque : asStored);
    Pixel left = hn::Zero(wide), corner = left;
    for (int x = 0; x < width; ++x) {
        const Pixel above = load(previous + 4 * x);
        left = wrapped(load(filtered + channels * x) + predict<filter>(left, above, corner));
        store(hn::Or(left, alpha), row + 4 * x);
        corner = above;
    }
}

/// Returns the sum of the differences' sizes.
template <Filter filter>
qint64 filterRow(const uchar *row, const uchar *previous, int width, int channels, uchar *filtered)
{
    constexpr hn::Rebind<int32_t, decltype(wide)> sums;
    auto total = hn::Zero(sums);
    Pixel left = hn::Zero(wide), corner = left;
    for (int x = 0; x < width; ++x) {
        const Pixel above = load(previous + 4 * x), pixel = load(row + 4 * x);
        const Pixel difference = wrapped(pixel - predict<filter>(left, above, corner));
        store(difference, filtered + channels * x);
        total += hn::PromoteTo(sums, hn::Min(difference, hn::Set(wide, 256) - difference));
        left = pixel;
        corner = above;
    }
    return hn::ReduceSum(sums, total);
}

} // namespace

qsizetype filteredSize(QSize size, int channels)
{
    return (1 + qsizetype(size.width()) * channels) * size.height();
}

QByteArray filterRows(const QImage &image, int channels)
{
    constexpr std::array filters{filterRow<None>, filterRow<Sub>, filterRow<Up>, filterRow<Average>, filterRow<Paeth>};
    const std::vector<uchar> blankRow(size_t(image.bytesPerLine()));
    QByteArray filtered(filteredSize(image.size(), channels) + spareBytes, '\0');
    for (int y = 0; y < image.height(); ++y) {
        auto *target = reinterpret_cast<uchar *>(filtered.data()) + filteredSize({image.width(), y}, channels);
        const uchar *previous = y > 0 ? image.constScanLine(y - 1) : blankRow.data();
        const auto apply = [&](auto filter) {
            return filter(image.constScanLine(y), previous, image.width(), channels, target + 1);
        };
        std::array<qint64, FilterCount> costs;
        std::ranges::transform(filters, costs.begin(), apply);
        target[0] = uchar(std::ranges::min_element(costs) - costs.begin());
        apply(filters[target[0]]);
    }
    return filtered;
}

bool unfilterRows(const QByteArray &filtered, int channels, QImage &image)
{
    constexpr std::array filters{unfilterRow<None>, unfilterRow<Sub>, unfilterRow<Up>, unfilterRow<Average>,
                                 unfilterRow<Paeth>};
    const std::vector<uchar> blankRow(size_t(image.bytesPerLine()));
    for (int y = 0; y < image.height(); ++y) {
        const auto *source =
            reinterpret_cast<const uchar *>(filtered.data()) + filteredSize({image.width(), y}, channels);
        if (source[0] >= FilterCount)
            return false;
        filters[source[0]](source + 1, channels, y > 0 ? image.constScanLine(y - 1) : blankRow.data(),
                           image.scanLine(y), image.width());
    }
    return true;
}

} // namespace kiln::png
