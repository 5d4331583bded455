#include "core/processors/texture/source_picture.h"

#include "core/formats/image/image_reader.h"

namespace kiln {

Result<QImage> decodeSourceImage(ProcessContext &context, const QString &path, QByteArrayView bytes)
{
    Diagnostics warnings;
    auto image = decodeImage(bytes, ImageDepth::Original, &warnings);
    if (!image)
        return image.error().inFile(path);
    const QString extension = path.section(u'.', -1);
    const auto promised = imageFormatOfExtension(extension);
    if (const auto actual = recogniseImage(bytes); promised && actual && actual != promised) {
        warnings.append(
            makeWarning(Tr::tr("This .%1 file is in %2 format, and was read as such. Rename it, or export it as %3.")
                            .arg(extension, imageFormatName(*actual), imageFormatName(*promised))));
    }
    for (const Diagnostic &warning : std::as_const(warnings))
        context.report(warning.inFile(path));
    return image;
}

} // namespace kiln
