#include "core/processors/texture/texture_output.h"

#include "core/formats/image/alpha.h"
#include "core/formats/image/containers/texture_file.h"
#include "core/formats/image/resample.h"
#include "core/formats/image/texture_codec.h"

#include <cmath>

namespace kiln {
namespace {

using enum TextureFormat::Codec;

ImageUsage chooseUsage(const TextureSettings &settings)
{
    // One or two channels cannot be colour, and have no sRGB form.
    const bool fewChannels = settings.format && settings.format->channels < 3;
    return settings.usage.value_or(fewChannels ? ImageUsage::Data : ImageUsage::Color);
}

const TextureFormat &chooseFormat(const QImage &image, ImageUsage usage, bool opaque, blocks::Quality quality)
{
    if (hasFloatPixels(image))
        return *findTextureFormat("rgba16f");
    if (opaque && usage == ImageUsage::Normal)
        return *findTextureFormat("bc5");
    if (opaque && usage == ImageUsage::Data && isGrey(image))
        return *findTextureFormat("bc4");
    if (opaque && usage == ImageUsage::Color && quality != blocks::Quality::Best)
        return *findTextureFormat("bc1");
    return *findTextureFormat("bc7");
}

Result<void> checkContainer(const TextureSettings &settings)
{
    if (settings.container == TextureSettings::Container::Dds && settings.format && settings.format->codec == Astc) {
        return makeError(Tr::tr("A DDS file cannot hold %1. Set \"container\" to \"ktx2\", or choose a BC format.")
                             .arg(settings.format->name));
    }
    return {};
}

/// Each level comes from the plain one above it; what is done for alpha's sake would otherwise pile up.
QList<QImage> makeLevels(QImage image, const Texture &texture, ImageUsage usage, const TextureSettings &settings)
{
    const bool keepsCoverage = texture.hasAlpha && settings.alphaCoverage;
    const double coverage = keepsCoverage ? alphaCoverage(image, *settings.alphaCoverage) : 0;
    const int count = settings.mipmaps && texture.format.codec != Png ? fullLevelCount(texture.size) : 1;

    QList<QImage> levels{resizeImage(std::exchange(image, {}), texture.size, usage)};
    while (levels.size() < count)
        levels.append(halveImage(levels.last(), usage));
    for (QImage &level : levels) {
        if (keepsCoverage)
            matchAlphaCoverage(level, *settings.alphaCoverage, coverage);
        if (texture.hasAlpha && texture.premultiplied)
            premultiplyAlpha(level, texture.srgb);
        else if (texture.hasAlpha && settings.bleed && usage == ImageUsage::Color)
            bleedColor(level);
    }
    return levels;
}

Result<double> measurePsnr(const Texture &texture, QImage original)
{
    if (texture.format.codec == Png || texture.format.codec == Rgba8)
        return losslessPsnr;
    const auto decoded = decodeLevel(texture, 0);
    KILN_TRY(decoded);
    // BC1 stores a clear pixel as black, which nobody sees.
    if (texture.format.codec == Bc1 && texture.hasAlpha) {
        for (BytePixel &pixel : pixelsOf<BytePixel>(original))
            pixel = pixel[3] == 0 ? BytePixel{} : pixel;
    }
    const double psnr =
        peakSignalToNoise(original, *decoded, std::min(texture.format.channels, texture.hasAlpha ? 4 : 3));
    return std::round(psnr * 100) / 100;
}

QByteArray fileOf(const Texture &texture, const TextureSettings &settings)
{
    // By quality: fast, normal, best.
    constexpr std::array zstdLevels{3, 9, 19};
    if (texture.format.codec == Png)
        return texture.levels.first();
    if (settings.container == TextureSettings::Container::Dds)
        return writeDds(texture);
    return writeKtx2(texture, settings.zstd ? zstdLevels[size_t(settings.quality)] : 0);
}

} // namespace

void TextureOutput::describe(ProcessContext &context) const
{
    context.describe(u"format"_s, format);
    context.describe(u"width"_s, size.width());
    context.describe(u"height"_s, size.height());
    context.describe(u"mipmaps"_s, levels);
    context.describe(u"usage"_s, usageName(usage));
    context.describe(u"psnr"_s, psnr);
}

Result<TextureOutput> writeTexture(ProcessContext &context, QImage image, const TextureSettings &settings,
                                   const QString &part)
{
    KILN_TRY(checkContainer(settings));
    const ImageUsage usage = chooseUsage(settings);
    const bool wantsFloats = settings.format ? settings.format->codec == Rgba16f : hasFloatPixels(image);
    image = wantsFloats ? toFloatPixels(image, usage) : toBytePixels(image, usage);
    if (image.isNull())
        return makeError(Tr::tr("There is not enough memory for this texture. Scale it down."));

    const bool opaque = isOpaque(image);
    Texture texture{.format = settings.format ? *settings.format : chooseFormat(image, usage, opaque, settings.quality),
                    .size = settings.sizeFor(image.size())};
    texture.srgb = usage == ImageUsage::Color && texture.format.vulkan.srgb != 0;
    texture.hasAlpha = !opaque && texture.format.channels == 4;
    texture.premultiplied = settings.premultiply && usage == ImageUsage::Color;

    QList<QImage> images = makeLevels(std::move(image), texture, usage, settings);
    auto levels = encodeLevels(texture, images, settings.quality, context.threadCount());
    KILN_TRY(levels);
    texture.levels = std::move(*levels);
    const auto psnr = measurePsnr(texture, images.takeFirst());
    KILN_TRY(psnr);

    const QString suffix = settings.suffix(part);
    KILN_TRY(context.write(suffix, fileOf(texture, settings)));
    return TextureOutput{
        context.outputName(suffix), texture.format.name, texture.size, int(texture.levels.size()), usage, *psnr};
}

Result<QImage> decodeSourceImage(ProcessContext &context, const QString &path, QByteArrayView bytes)
{
    Diagnostics warnings;
    auto image = decodeImage(bytes, ImageDepth::Original, &warnings);
    if (!image)
        return image.error().inFile(path);
    const QString extension = path.section(u'.', -1);
    const auto promised = imageFormatOfExtension(extension);
    if (const auto actual = recogniseImage(bytes); promised && actual && actual != promised) {
        warnings.append(
            makeWarning(Tr::tr("This .%1 file is in %2 format, and was read as such. Rename it, or export it as %3.")
                            .arg(extension, imageFormatName(*actual), imageFormatName(*promised))));
    }
    for (const Diagnostic &warning : std::as_const(warnings))
        context.report(warning.inFile(path));
    return image;
}

} // namespace kiln
