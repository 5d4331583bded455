#include "core/formats/image/color_conversion.h"

#include "core/formats/image/image_reader.h"
#include "core/formats/image/pixels.h"

#include <lcms2.h>

namespace kiln {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using Transform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

Profile openProfile(const QByteArray &bytes)
{
    return {cmsOpenProfileFromMem(bytes.constData(), cmsUInt32Number(bytes.size())), cmsCloseProfile};
}

bool isFor(const Profile &profile, cmsColorSpaceSignature space)
{
    return profile && cmsGetColorSpace(profile.get()) == space;
}

Transform toSrgb(const Profile &profile, cmsUInt32Number from, cmsUInt32Number to, cmsUInt32Number flags = 0)
{
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    return {cmsCreateTransform(profile.get(), from, srgb.get(), to, INTENT_PERCEPTUAL, flags), cmsDeleteTransform};
}

/// Converts the pixels of an RGB or a grey profile's image in place, and leaves their alpha.
template <typename Pixel>
bool convert(std::span<Pixel> pixels, const Profile &profile)
{
    constexpr bool isDeep = std::is_same_v<Pixel, DeepPixel>;
    const cmsUInt32Number rgba = isDeep ? TYPE_RGBA_16 : TYPE_RGBA_8;
    const bool isGrey = isFor(profile, cmsSigGrayData);
    const cmsUInt32Number firstOfFour =
        COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(isDeep ? 2 : 1);
    // The tables that would speed these up are too coarse for the dark end of linear light.
    const cmsUInt32Number flags = isDeep || isGrey ? cmsFLAGS_NOOPTIMIZE : 0;
    const Transform transform = isGrey || isFor(profile, cmsSigRgbData)
                                    ? toSrgb(profile, isGrey ? firstOfFour : rgba, rgba, flags)
                                    : Transform(nullptr, cmsDeleteTransform);
    if (transform)
        cmsDoTransform(transform.get(), pixels.data(), pixels.data(), cmsUInt32Number(pixels.size()));
    return bool(transform);
}

/// The many profiles of sRGB differ by a step here and there, which must not disturb exact colours.
bool isSrgb(const Profile &profile)
{
    constexpr int tolerance = 2;
    const bool isGrey = isFor(profile, cmsSigGrayData);
    std::vector<BytePixel> probes;
    for (int value = 0; value < 256; value += 5) {
        const auto level = quint8(value);
        probes.push_back({level, level, level, 0});
        if (!isGrey)
            probes.insert(probes.end(), {{level, 60, 60, 0}, {60, level, 60, 0}, {60, 60, level, 0}});
    }
    std::vector<BytePixel> converted = probes;
    return convert(std::span(converted), profile)
           && std::ranges::equal(probes, converted, [](const BytePixel &one, const BytePixel &other) {
                  return std::ranges::equal(one, other, [](int a, int b) { return std::abs(a - b) <= tolerance; });
              });
}

/// Light that shines where alpha is zero has no straight form, and stays as it is.
void divideByAlpha(QImage &image)
{
    for (FloatPixel &pixel : pixelsOf<FloatPixel>(image)) {
        for (size_t channel = 0; channel < 3 && pixel[3] > 0 && pixel[3] < 1; ++channel)
            pixel[channel] /= pixel[3];
    }
}

} // namespace

Diagnostics convertToPlainColor(QImage &image, QByteArrayView file)
{
    const auto format = recogniseImage(file);
    // Floating-point values are linear light, whatever a profile says.
    if (hasFloatPixels(image)) {
        if (format == ImageFormat::Exr)
            divideByAlpha(image);
        return {};
    }
    const QByteArray bytes = colorProfileOf(file);
    if (bytes.isEmpty())
        return {};
    const Profile profile = openProfile(bytes);
    // A JPEG's inks were converted as it was read, and Lab needs no profile.
    if ((format == ImageFormat::Jpeg && isFor(profile, cmsSigCmykData)) || isFor(profile, cmsSigLabData)
        || isSrgb(profile))
        return {};
    const bool fits = !isFor(profile, cmsSigGrayData) || isGrey(image);
    if (fits
        && (image.depth() > 32 ? convert(pixelsOf<DeepPixel>(image), profile)
                               : convert(pixelsOf<BytePixel>(image), profile)))
        return {};
    return {
        makeWarning(Tr::tr("Its colour profile is damaged, or is for CMYK, so its colours may be off. Convert it to "
                           "sRGB, and save it again."))};
}

bool hasPlainColor(QByteArrayView file)
{
    const QByteArray profile = colorProfileOf(file);
    return recogniseImage(file) != ImageFormat::Exr && (profile.isEmpty() || isSrgb(openProfile(profile)));
}

bool convertInks(QImage &image, const QByteArray &profile)
{
    const Profile opened = openProfile(profile);
    if (!isFor(opened, cmsSigCmykData))
        return false;
    const Transform transform = toSrgb(opened, TYPE_CMYK_8_REV, TYPE_RGBA_8);
    if (!transform)
        return false;
    uchar *pixels = image.bits();
    cmsDoTransform(transform.get(), pixels, pixels, cmsUInt32Number(image.width() * image.height()));
    makeOpaque(image);
    return true;
}

} // namespace kiln
