#pragma once

#include "core/processors/texture/source_picture.h"
#include "core/processors/texture/texture_settings.h"

namespace kiln {

/// What can be decided about a texture before anything is encoded.
struct FormatPlan
{
    enum class Depth { Bytes, DeepGrey, Floats };

    ImageUsage usage = ImageUsage::Color;
    bool isOpaque = true;
    Depth depth = Depth::Bytes;
    QSize size;
    /// To try in turn, from the cheapest, until one reaches `minQuality`.
    QList<TextureFormat> trials;
    /// Failing those: one format for a GPU, or the kinds of image file of which the smallest wins. May be empty.
    QList<TextureFormat> lastResort;
    bool mustBeExact = false;
    QString reason; ///< A sentence, where something other than PSNR decides.
};

/// `size` is the picture's own or, for a cube map, a face's.
[[nodiscard]] Result<FormatPlan> planFormat(const SourcePicture &picture, QSize size, ImageUsage usage,
                                            const TextureSettings &settings);

} // namespace kiln
