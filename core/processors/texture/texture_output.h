#pragma once

#include "core/build/run/process_context.h"
#include "core/processors/texture/texture_settings.h"

// How any processor turns an image into a texture output. Link kiln_texture, declare textureSettingSpecs(), and
// call writeTexture() with TextureSettings::from(context.settings()).
namespace kiln {

/// What writeTexture() made.
struct TextureOutput
{
    QString name; ///< The output's name in the package.
    QString format;
    QSize size;
    int levels = 1;
    ImageUsage usage = ImageUsage::Color;
    double psnr = losslessPsnr; ///< Of the first level, against the pixels that were encoded.

    /// Tells the window: "format", "width", "height", "mipmaps" (the number of levels), "usage" and "psnr".
    void describe(ProcessContext &context) const;
};

/// Resizes, makes mipmaps, encodes, and adds the output `settings.suffix(part)`. The image may have any format.
/// With no usage set, it is colour.
[[nodiscard]] Result<TextureOutput> writeTexture(ProcessContext &context, QImage image, const TextureSettings &settings,
                                                 const QString &part = {});

/// Decodes the image that was read from `path`, at its original depth. Reports a name that belies the content.
[[nodiscard]] Result<QImage> decodeSourceImage(ProcessContext &context, const QString &path, QByteArrayView bytes);

} // namespace kiln
