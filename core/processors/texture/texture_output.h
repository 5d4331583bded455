#pragma once

#include "core/processors/texture/source_picture.h"
#include "core/processors/texture/texture_settings.h"

// How any processor turns an image into a texture output. Link kiln_texture, declare textureSettingSpecs() and
// findTextureClash(), and call writeTexture() with TextureSettings::from(context.settings()).
namespace kiln {

/// What writeTexture() made.
struct TextureOutput
{
    QString name; ///< The output's name in the package. Its extension depends on the format that was chosen.
    QString format;
    QString reason; ///< Why it has that format, as a sentence.
    QSize size;
    int levels = 1;
    ImageUsage usage = ImageUsage::Color;
    double psnr = losslessPsnr; ///< Of the first level, against the source at its own size and depth.
    qint64 gpuBytes = 0;

    /// Tells the window: "format", "reason", "width", "height", "mipmaps" (the number of levels), "usage", "psnr" and
    /// "gpuBytes".
    void describe(ProcessContext &context) const;
};

/// Chooses a format, resizes, makes mipmaps, encodes, and adds an output such as `ktx2` or, for the part "0",
/// `0.webp`. With no usage set, it is colour. A file that names the result and must come before it in the manifest
/// takes its place with ProcessContext::addOutput() first, and gets its bytes from fillOutput().
[[nodiscard]] Result<TextureOutput> writeTexture(ProcessContext &context, SourcePicture picture,
                                                 const TextureSettings &settings, const QString &part = {});
[[nodiscard]] Result<void> fillOutput(const QString &output, QByteArrayView bytes);

} // namespace kiln
