#pragma once

#include "core/processors/texture/texture_job.h"

namespace kiln {

/// A texture that has its first level, and why it has that format.
struct ChosenTexture
{
    Texture texture;
    double psnr = losslessPsnr; ///< See TextureJob::encodingPsnr().
    QString reason;
};

/// The job's picture as one of the image files that the plan ends with: the smallest that is good enough, which may be
/// `sourceFile` itself.
[[nodiscard]] Result<ChosenTexture> chooseImageFile(const TextureJob &job, const FormatPlan &plan,
                                                    const TextureSettings &settings, QByteArrayView sourceFile);

} // namespace kiln
