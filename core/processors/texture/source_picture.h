#pragma once

#include "core/build/run/name.h"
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
    bool isPremultiplied = false;     ///< Float colour that `premultiply` is to leave as it is.
};

/// Decodes the image that was read from `path`, at its original depth. Colour becomes sRGB with straight alpha, and
/// other values stay as stored. Reports a name that belies the content. An SVG's links and fonts are read through
/// `files`.
[[nodiscard]] Result<QImage> decodeSourceImage(FileView &files, const QString &path, QByteArrayView bytes,
                                               ImageUsage usage = ImageUsage::Color);
/// What decodeSourceImage() does for colour, where the usage is known only from the pixels.
void takeAsColor(FileView &files, const QString &path, QByteArrayView bytes, QImage &image);

/// Processor::findNames() for an image: the files that an SVG links to.
[[nodiscard]] Result<Names> findNamesInImage(const QString &path, FileView &files);

} // namespace kiln
