#include "core/processors/texture/usage_guess.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace kiln {
namespace {

/// `Wall_NormalGL-2K.ps3.png` gives "wall normal".
QString meaningfulWords(const QString &path)
{
    static const QRegularExpression boundary(u"[_\\- ]+|(?<=[a-z])(?=[A-Z])"_s);
    static const QRegularExpression qualifiers(
        u"( (\\d+k?|\\d+x\\d+|v\\d+|gl|ogl|dx|open|opengl|direct x|directx|map|tex|texture))*\\d* ?$"_s);
    return path.section(u'/', -1).section(u'.', 0, 0).replace(boundary, u" "_s).toLower().remove(qualifiers);
}

/// Pixels from all over an image.
std::vector<BytePixel> samplesOf(const QImage &image)
{
    // Odd steps keep clear of patterns that repeat at a power of two.
    const auto stepFor = [](int side) { return side / 64 | 1; };
    std::vector<BytePixel> samples;
    for (int y = 0; y < image.height(); y += stepFor(image.height())) {
        const QImage row = toBytePixels(rowsOf(image, y, 1), ImageUsage::Data);
        for (int x = 0; x < image.width(); x += stepFor(image.width()))
            samples.push_back(pixelsOf<BytePixel>(row)[x]);
    }
    return samples;
}

template <typename Test>
double shareOf(const std::vector<BytePixel> &samples, Test test)
{
    return double(std::ranges::count_if(samples, test)) / double(std::max<size_t>(samples.size(), 1));
}

double signedValue(quint8 channel)
{
    return channel / 127.5 - 1;
}

double meanOf(const std::vector<BytePixel> &samples, size_t channel)
{
    double sum = 0;
    for (const BytePixel &pixel : samples)
        sum += signedValue(pixel[channel]);
    return sum / double(std::max<size_t>(samples.size(), 1));
}

/// How far pixels are what a normal map has.
struct NormalSigns
{
    explicit NormalSigns(std::vector<BytePixel> samples)
    {
        // Bakers leave the gaps between a mesh's islands clear or black.
        std::erase_if(samples,
                      [](const BytePixel &pixel) { return pixel[3] == 0 || pixel[0] + pixel[1] + pixel[2] < 8; });
        const auto isUnit = [&](double tolerance) {
            return shareOf(samples, [tolerance](const BytePixel &pixel) {
                const double x = signedValue(pixel[0]), y = signedValue(pixel[1]), z = signedValue(pixel[2]);
                return std::abs(std::sqrt(x * x + y * y + z * z) - 1) < tolerance;
            });
        };
        const auto goesBothWays = [&](size_t axis) {
            return shareOf(samples, [axis](const BytePixel &pixel) { return pixel[axis] < 124; }) > 0.02
                   && shareOf(samples, [axis](const BytePixel &pixel) { return pixel[axis] > 131; }) > 0.02;
        };
        const double lean = std::max(std::abs(meanOf(samples, 0)), std::abs(meanOf(samples, 1)));
        const double z = meanOf(samples, 2);
        const bool varies = goesBothWays(0) && goesBothWays(1);
        const bool lacksBlue = !samples.empty() && z == -1 && lean < 0.1;
        const bool isObjectSpace = varies && goesBothWays(2) && isUnit(0.06) > 0.9;
        areCertain = varies && lean < 0.1 && z > 0.6 && isUnit(0.08) > 0.9;
        arePlausible = lacksBlue || isObjectSpace || (z > 0.3 && lean < 0.3 && isUnit(0.35) > 0.7)
                       || (z > 0 && isUnit(0.02) > 0.95);
    }

    bool areCertain;
    bool arePlausible;
};

/// X in alpha and Y in green, as for BC3.
bool areSwizzledNormals(const std::vector<BytePixel> &samples)
{
    return std::abs(meanOf(samples, 1)) < 0.1 && std::abs(meanOf(samples, 3)) < 0.1
           && shareOf(samples, [](const BytePixel &pixel) { return pixel[3] > 0 && pixel[3] < 255; }) > 0.9;
}

/// The weights of four layers of a terrain add up to one.
bool areLayerWeights(const std::vector<BytePixel> &samples)
{
    const auto addsUp = [](const BytePixel &pixel) {
        return std::abs(pixel[0] + pixel[1] + pixel[2] + pixel[3] - 255) <= 4;
    };
    return shareOf(samples, addsUp) > 0.98
           && shareOf(samples, [](const BytePixel &pixel) { return pixel[3] < 128; }) > 0.1
           && shareOf(samples, [](const BytePixel &pixel) { return pixel[3] == 255; }) < 0.5;
}

/// Whether alpha is a value like the others: it is seldom on or off, or hides more than a sprite's background would.
bool isAlphaAValue(const std::vector<BytePixel> &samples)
{
    std::vector<BytePixel> hidden, shown;
    for (const BytePixel &pixel : samples)
        (pixel[3] == 0 ? hidden : shown).push_back(pixel);
    const auto isColored = [](const BytePixel &pixel) { return pixel[0] != pixel[1] || pixel[0] != pixel[2]; };
    const auto isBledFromShown = [&](size_t channel) {
        return std::abs(meanOf(hidden, channel) - meanOf(shown, channel)) < 0.25;
    };
    const bool hidesValues =
        shareOf(hidden, isColored) > 0.25
        && (shown.empty() || !std::ranges::all_of(std::array<size_t, 3>{0, 1, 2}, isBledFromShown));
    return hidesValues || shareOf(samples, [](const BytePixel &pixel) { return pixel[3] > 0 && pixel[3] < 255; }) > 0.6;
}

} // namespace

std::optional<ImageUsage> usageOfName(const QString &path, bool isOpaque)
{
    static const QRegularExpression normal(u" n$|(^| )(nm|nor|norm|nrm|nml|ddn|normals?|normal(map|gl|dx))$"_s);
    static const QRegularExpression data(
        u"(^| )(orm|rma|mra|mrao|ao|occlusion|roughness|metallic|metalness|metallicroughness|gloss|glossiness|"
        "smoothness|height|heightmap|disp|displacement|bump|opacity|sdf|splatmap|maskmap|flowmap|weightmap|blendmap|"
        "controlmap)$| (mr|rough|data)$"_s);
    // These are also things that sprites show: a limb, a disguise, the state of a button, a point of the compass.
    static const QRegularExpression dataIfOpaque(u" (arm|mask)$"_s);
    static const QRegularExpression control(u"(^| )(button|btn|icon|cursor|checkbox|arrow|letter|key)\\d* "_s);

    const QString words = meaningfulWords(path);
    if (words.contains(normal) && (isOpaque || !words.contains(control)))
        return ImageUsage::Normal;
    if (words.contains(data) || (isOpaque && words.contains(dataIfOpaque)))
        return ImageUsage::Data;
    return std::nullopt;
}

std::optional<ImageUsage> guessUsage(const QString &path, const QImage &image)
{
    // A splat may be of paint, and a mask worn.
    static const QRegularExpression perhapsPacked(u"(^| )(splat|masks?|weights?|blend|control|packed)$"_s);
    const bool opaque = isOpaque(image);
    const std::vector<BytePixel> samples = samplesOf(image);
    const NormalSigns normals(samples);
    const auto named = usageOfName(path, opaque);
    if (named == ImageUsage::Data)
        return named;
    if (normals.areCertain || (named == ImageUsage::Normal && normals.arePlausible))
        return ImageUsage::Normal;
    if (named == ImageUsage::Normal && areSwizzledNormals(samples))
        return ImageUsage::Data;
    if (!opaque
        && (areLayerWeights(samples) || (meaningfulWords(path).contains(perhapsPacked) && isAlphaAValue(samples))))
        return ImageUsage::Data;
    const auto addsUp = [](const BytePixel &pixel) { return std::abs(pixel[0] + pixel[1] + pixel[2] - 255) <= 4; };
    if (opaque && meaningfulWords(path).contains(perhapsPacked) && shareOf(samples, addsUp) > 0.9)
        return ImageUsage::Data;
    // Nobody saves 16 bits of grey but for heights and the like.
    if (opaque && image.format() == QImage::Format_RGBA64 && isGrey(image))
        return ImageUsage::Data;
    return std::nullopt;
}

} // namespace kiln
