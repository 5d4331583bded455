#include "core/processors/texture/texture_output.h"

#include "core/base/files.h"
#include "core/formats/image/containers/texture_file.h"
#include "core/formats/image/cube_map.h"
#include "core/processors/texture/smallest_file.h"

#include <cmath>

namespace kiln {
namespace {

using enum TextureFormat::Codec;

/// The image's size or, for a cube map, a face's: a quarter of the way round, in whole blocks.
Result<QSize> naturalSize(QSize size, const TextureSettings &settings)
{
    if (!settings.isCube)
        return size;
    if (std::abs(size.width() - 2 * size.height()) > 1 + size.height() / 16) {
        return makeError(
            Tr::tr("A cube map is made from a panorama that is twice as wide as it is high, and this image "
                   "is %1×%2. Export it as equirectangular, or set \"shape\" to \"flat\".")
                .arg(size.width())
                .arg(size.height()));
    }
    const int side = std::max((size.width() + 8) / 16, 1) * 4;
    return QSize(side, side);
}

void warnOfLosses(ProcessContext &context, const QImage &image, const FormatPlan &plan, const TextureSettings &settings)
{
    const auto isTooBright = [](const FloatPixel &pixel) { return std::max({pixel[0], pixel[1], pixel[2]}) > 1.01F; };
    if (settings.format && settings.format->codec == Jpeg && !plan.isOpaque) {
        context.report(makeWarning(Tr::tr("A JPEG has no transparency, so this image loses its own. Set \"format\" to "
                                          "\"auto\", \"webp\" or \"png\" for it.")));
    }
    if (!settings.format && hasFloatPixels(image) && plan.depth != FormatPlan::Depth::Floats
        && std::ranges::any_of(pixelsOf<FloatPixel>(image), isTooBright)) {
        context.report(
            makeWarning(Tr::tr("Values above 1 are cut off, as this platform's \"formats\" lack \"rgba16f\". "
                               "Set \"format\" to that if the game can load it, or to another to accept the loss.")));
    }
}

Result<ChosenTexture> encodeAndMeasure(TextureJob &job, const TextureFormat &format, const QString &reason)
{
    auto texture = job.encodeFirstLevel(format);
    KILN_TRY(texture);
    const auto psnr = job.encodingPsnr(*texture);
    KILN_TRY(psnr);
    return ChosenTexture{std::move(*texture), *psnr, reason};
}

Result<ChosenTexture> chooseTexture(TextureJob &job, const FormatPlan &plan, const TextureSettings &settings,
                                    QByteArrayView sourceFile)
{
    for (const TextureFormat &format : plan.trials) {
        const bool isLastHope = plan.lastResort.isEmpty() && &format == &plan.trials.last();
        const auto isHopeless = &format == &plan.trials.last() ? Result<bool>(false) : job.isHopeless(format);
        KILN_TRY(isHopeless);
        if (*isHopeless)
            continue;
        auto chosen = encodeAndMeasure(job, format, {});
        KILN_TRY(chosen);
        const bool isGoodEnough = chosen->psnr >= settings.minQuality;
        const QString sentence = isGoodEnough ? Tr::tr("It is the cheapest format that reaches %1 dB: it keeps %2 dB.")
                                              : Tr::tr("No format in \"formats\" reaches %1 dB: the best keeps %2 dB.");
        chosen->reason = sentence.arg(settings.minQuality).arg(chosen->psnr, 0, 'f', 1);
        if (isGoodEnough || isLastHope)
            return chosen;
    }
    if (plan.lastResort.first().isFile())
        return chooseImageFile(job, plan, settings, sourceFile);
    const QString usual = plan.trials.isEmpty() ? Tr::tr("No cheaper format in \"formats\" suits it.")
                                                : Tr::tr("No block format reaches %1 dB.").arg(settings.minQuality);
    return encodeAndMeasure(job, plan.lastResort.first(), plan.reason.isEmpty() ? usual : plan.reason);
}

QString extensionOf(const TextureFormat &format, const TextureSettings &settings)
{
    if (format.isFile())
        return format.codec == Jpeg ? u"jpg"_s : QString(format.name);
    return settings.container == TextureSettings::Container::Dds ? u"dds"_s : u"ktx2"_s;
}

QByteArray fileOf(const Texture &texture, const TextureSettings &settings)
{
    // By quality: fast, normal, best.
    constexpr std::array zstdLevels{3, 9, 19};
    if (texture.format.isFile())
        return texture.levels.first();
    if (settings.container == TextureSettings::Container::Dds)
        return writeDds(texture);
    return writeKtx2(texture, settings.zstd ? zstdLevels[size_t(settings.quality)] : 0);
}

/// An image file is decoded to four bytes for each pixel.
qint64 gpuBytesOf(const Texture &texture)
{
    if (texture.format.isFile())
        return qint64(texture.size.width()) * texture.size.height() * 4;
    qint64 bytes = 0;
    for (const QByteArray &level : texture.levels)
        bytes += level.size();
    return bytes;
}

} // namespace

void TextureOutput::describe(ProcessContext &context) const
{
    context.describe(u"format"_s, format);
    context.describe(u"reason"_s, reason);
    context.describe(u"width"_s, size.width());
    context.describe(u"height"_s, size.height());
    context.describe(u"mipmaps"_s, levels);
    context.describe(u"usage"_s, usageName(usage));
    context.describe(u"psnr"_s, psnr);
    context.describe(u"gpuBytes"_s, gpuBytes);
}

Result<TextureOutput> writeTexture(ProcessContext &context, SourcePicture picture, const TextureSettings &settings,
                                   const QString &part)
{
    const ImageUsage usage = settings.usageOr();
    if (picture.image.depth() <= 32)
        picture.image = toBytePixels(picture.image, usage);
    const auto size = naturalSize(picture.image.size(), settings);
    KILN_TRY(size);
    // Premultiplied light is filtered a channel at a time, as data is.
    const auto plan = planFormat(picture, *size, picture.isPremultiplied ? ImageUsage::Data : usage, settings);
    KILN_TRY(plan);
    warnOfLosses(context, picture.image, *plan, settings);
    if (plan->lastResort.isEmpty() || !plan->lastResort.first().isFile())
        picture.file = {};

    picture.image.mirror(false, settings.flipY);
    QList<QImage> faces =
        settings.isCube ? facesOfPanorama(picture.image, size->width(), plan->usage) : QList{picture.image};
    picture.image = {};
    TextureJob job(std::move(faces), *plan, settings, context.threadCount());
    auto chosen = chooseTexture(job, *plan, settings, picture.file);
    KILN_TRY(chosen);
    Texture &texture = chosen->texture;
    const auto psnr = job.altersSource() ? job.sourcePsnr(texture) : Result<double>(chosen->psnr);
    KILN_TRY(psnr);
    if (!texture.format.isFile())
        KILN_TRY(job.addMipmaps(texture));
    texture.premultiplied = texture.premultiplied || picture.isPremultiplied;

    const QString suffix = (part.isEmpty() ? QString() : part + u'.') + extensionOf(texture.format, settings);
    KILN_TRY(context.write(suffix, fileOf(texture, settings)));
    return TextureOutput{.name = context.outputName(suffix),
                         .format = texture.format.name,
                         .reason = chosen->reason,
                         .size = texture.size,
                         .levels = int(texture.levels.size()),
                         .usage = usage,
                         .psnr = std::round(*psnr * 100) / 100,
                         .gpuBytes = gpuBytesOf(texture)};
}

Result<void> fillOutput(const QString &output, QByteArrayView bytes)
{
    // The output's path means nothing to the user.
    const auto written = writeFile(output, bytes);
    return written ? written : makeError(written.error().message);
}

} // namespace kiln
