#pragma once

#include "core/build/run/process_context.h"
#include "core/processors/texture/delicacy.h"

namespace kiln {

/// What a texture is made from. Move it along: the largest images leave no room for a copy.
struct SourcePicture
{
    SourcePicture(QImage pixels) : image(std::move(pixels)) {}

    QImage image;                     ///< Of any format.
    QByteArray file;                  ///< The file that it came from, which a download should not outgrow.
    std::optional<Delicacy> delicacy; ///< Where the caller knows more than the pixels tell.
};

/// Decodes the image that was read from `path`, at its original depth. Reports a name that belies the content.
[[nodiscard]] Result<QImage> decodeSourceImage(ProcessContext &context, const QString &path, QByteArrayView bytes);

} // namespace kiln
