#include "core/processors/texture/texture_processor.h"

#include "core/processors/texture/texture_output.h"
#include "core/processors/texture/usage_guess.h"

namespace kiln {
namespace {

/// EXR is premultiplied already. Dividing and multiplying again would put out the light that has no alpha, as fire's.
bool staysPremultiplied(QByteArrayView file, const TextureSettings &settings)
{
    const QList<TextureFormat> formats = settings.format ? QList{*settings.format} : settings.formats;
    return settings.premultiply && recogniseImage(file) == ImageFormat::Exr
           && std::ranges::count(formats, TextureFormat::Codec::Rgba16f, &TextureFormat::codec) > 0;
}

Result<SourcePicture> readSource(ProcessContext &context, TextureSettings &settings)
{
    const QString path = context.sourcePath();
    const auto bytes = context.source();
    KILN_TRY(bytes);
    auto image = decodeSourceImage(context, path, *bytes, ImageUsage::Data);
    KILN_TRY(image);
    if (!settings.usage)
        settings.usage = settings.usageOr(guessUsage(path, *image));
    SourcePicture picture(std::move(*image));
    if (settings.usage == ImageUsage::Color) {
        picture.isPremultiplied = staysPremultiplied(*bytes, settings);
        if (!picture.isPremultiplied)
            takeAsColor(context, path, *bytes, picture.image);
    }
    picture.file = *bytes;
    if (!settings.format || settings.format->isFile())
        picture.delicacy = delicacyOf(picture.image, path);
    return picture;
}

} // namespace

Result<void> TextureProcessor::process(ProcessContext &context) const
{
    auto settings = TextureSettings::from(context.settings());
    auto picture = readSource(context, settings);
    KILN_TRY(picture);
    const auto output = writeTexture(context, std::move(*picture), settings);
    KILN_TRY(output);
    output->describe(context);
    return {};
}

Result<Names> TextureProcessor::findNames(const QString &path, FileView &files) const
{
    return findNamesInImage(path, files);
}

qint64 TextureProcessor::estimateMemory(const QString &sourceFile, qint64 size) const
{
    // Every level, as pixels and encoded, and the first one decoded again to measure it.
    constexpr qint64 bytesPerPixel = 16;
    constexpr qint64 bytesPerFloatPixel = 56;
    const auto header = probeImage(sourceFile);
    if (!header)
        return size;
    const bool isFloat = header->format == ImageFormat::Exr || header->format == ImageFormat::Hdr;
    return size + qint64(header->size.width()) * header->size.height() * (isFloat ? bytesPerFloatPixel : bytesPerPixel);
}

} // namespace kiln
