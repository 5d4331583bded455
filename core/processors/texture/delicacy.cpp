#include "core/processors/texture/delicacy.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <bit>

namespace kiln {
namespace {

int largestStep(const BytePixel &one, const BytePixel &other)
{
    int step = 0;
    for (size_t channel = 0; channel < 4; ++channel)
        step = std::max(step, std::abs(one[channel] - other[channel]));
    return step;
}

/// A table of n² steps a channel, as a square of n×n slices or a Hald image: each row is n slow ramps.
bool isSquareTable(const QImage &image)
{
    const int slices = int(std::lround(std::cbrt(image.width())));
    if (image.width() != image.height() || slices * slices * slices != image.width() || slices < 4)
        return false;
    const QImage row = toBytePixels(rowsOf(image, image.height() / 3, 1), ImageUsage::Color);
    const auto pixels = pixelsOf<BytePixel>(row);
    const int steps = slices * slices;
    double within = 0, between = 0;
    for (int x = 1; x < image.width(); ++x)
        (x % steps == 0 ? between : within) += largestStep(pixels[x - 1], pixels[x]);
    within /= slices * (steps - 1);
    between /= slices - 1;
    return within * steps > 32 && between > within * steps / 3;
}

bool isLookUpTable(const QImage &image, const QString &path)
{
    static const QRegularExpression wordStart(u"(?<=[a-z])(?=[A-Z])"_s);
    static const QRegularExpression named(u"(^|[^a-z])(luts?|clut|look ?up|hald(clut)?)([^a-z]|$)"_s);
    constexpr int thickestRamp = 4, fewestSteps = 8;
    const int shorter = std::min(image.width(), image.height()), longer = std::max(image.width(), image.height());
    const bool isStripOfSlices = shorter >= fewestSteps && longer == shorter * shorter;
    return QString(path).replace(wordStart, u" "_s).toLower().contains(named) || isStripOfSlices
           || (shorter <= thickestRamp && longer > 16 * shorter) || isSquareTable(image);
}

/// Counts the colours of visible pixels, and how neighbours differ, until there are too many for a palette.
struct Census
{
    /// Sheets that gather many artists' sprites have more than one palette's worth.
    static constexpr int mostColors = 4096;

    explicit Census(std::span<const BytePixel> pixels)
    {
        constexpr int hardStep = 12, slotBits = 14;
        std::vector<quint32> table(1 << slotBits);
        BytePixel previous{};
        for (const BytePixel &pixel : pixels) {
            const auto word = std::bit_cast<quint32>(pixel);
            if (pixel[3] == 0)
                continue;
            if (word == std::bit_cast<quint32>(previous)) {
                ++repeats;
                continue;
            }
            ++(largestStep(pixel, previous) >= hardStep ? hardSteps : softSteps);
            previous = pixel;
            size_t slot = (word * 0x9e3779b1U) >> (32 - slotBits);
            while (table[slot] != 0 && table[slot] != word)
                slot = (slot + 1) % table.size();
            if (std::exchange(table[slot], word) == word)
                continue;
            isGrey = isGrey && pixel[0] == pixel[1] && pixel[0] == pixel[2];
            if (++colors > mostColors)
                return;
        }
    }

    int colors = 0;
    bool isGrey = true;
    qint64 repeats = 0;
    qint64 hardSteps = 0;
    qint64 softSteps = 0;
};

bool isPaletteArt(const QImage &image)
{
    if (image.depth() > 32)
        return false;
    const QImage bytes = toBytePixels(image, ImageUsage::Color);
    const Census census(pixelsOf<BytePixel>(bytes));
    if (census.colors < 2 || census.colors > Census::mostColors)
        return false;
    // Every grey photograph has no more than 256 colours.
    const bool hasFewColors = census.colors <= (census.isGrey ? 16 : 256);
    const bool isDrawnByPixel = census.hardSteps > 3 * census.softSteps && 3 * census.repeats > census.hardSteps;
    return hasFewColors || isDrawnByPixel;
}

} // namespace

Delicacy delicacyOf(const QImage &image, const QString &path)
{
    if (isLookUpTable(image, path))
        return Delicacy::Table;
    if (isPaletteArt(image))
        return Delicacy::Palette;
    const qint64 area = qint64(image.width()) * image.height();
    return area <= 64 * 64 || (area <= 128 * 128 && !isOpaque(image)) ? Delicacy::Small : Delicacy::None;
}

} // namespace kiln
