#pragma once

#include "core/formats/image/pixels.h"

namespace kiln {

/// Why an image would be spoiled by any loss, however good its PSNR.
enum class Delicacy { None, Small, Palette, Table };

/// From the pixels and, if the image has one, its file's path.
[[nodiscard]] Delicacy delicacyOf(const QImage &image, const QString &path = {});

} // namespace kiln
