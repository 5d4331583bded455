#include "core/processors/texture/texture_processor.h"

#include "core/processors/texture/texture_output.h"
#include "core/processors/texture/usage_guess.h"

namespace kiln {
namespace {

Result<QImage> readSource(ProcessContext &context)
{
    const auto bytes = context.source();
    KILN_TRY(bytes);
    return decodeSourceImage(context, context.sourcePath(), *bytes);
}

} // namespace

ProcessorInfo TextureProcessor::info() const
{
    return {.name = u"texture"_s,
            .summary = Tr::tr("Turns an image into a texture in a GPU's format, with mipmaps."),
            .extensions = imageExtensions() << u"texture"_s,
            .settings = textureSettingSpecs(),
            .icon = u"texture"_s,
            .color = 0xe07a48};
}

Result<void> TextureProcessor::process(ProcessContext &context) const
{
    auto settings = TextureSettings::from(context.settings());
    auto image = readSource(context);
    KILN_TRY(image);
    if (!settings.usage)
        settings.usage = usageOfName(context.sourcePath(), isOpaque(*image));

    const auto output = writeTexture(context, std::move(*image), settings);
    KILN_TRY(output);
    output->describe(context);
    return {};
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
