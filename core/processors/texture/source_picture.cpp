#include "core/processors/texture/source_picture.h"

#include "core/formats/image/color_conversion.h"
#include "core/formats/image/image_reader.h"
#include "core/formats/image/svg_document.h"

namespace kiln {
namespace {

ImageSurroundings surroundingsOf(const QString &path, FileView &files)
{
    const auto read = [&files, path](const QString &relative) {
        const QString named = FileView::resolve(path, relative);
        return files.read(files.variant(named).value_or(named));
    };
    const auto fontFiles = [&files] {
        QStringList found;
        for (const QString &font : files.glob(u"**/*.[oOtT][tT][fFcC]"_s)) {
            if (const auto file = files.use(font))
                found.append(*file);
        }
        return found;
    };
    return {read, fontFiles};
}

} // namespace

Result<QImage> decodeSourceImage(FileView &files, const QString &path, QByteArrayView bytes, ImageUsage usage)
{
    Diagnostics warnings;
    auto image = decodeImage(bytes, ImageDepth::Original, &warnings, surroundingsOf(path, files));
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
        files.report(warning.inFile(path));
    if (usage == ImageUsage::Color)
        takeAsColor(files, path, bytes, *image);
    return image;
}

void takeAsColor(FileView &files, const QString &path, QByteArrayView bytes, QImage &image)
{
    for (const Diagnostic &warning : convertToPlainColor(image, bytes))
        files.report(warning.inFile(path));
}

Result<Names> findNamesInImage(const QString &path, FileView &files)
{
    const auto isSvg = [](const QString &name) { return name.endsWith(u".svg", Qt::CaseInsensitive); };
    if (!isSvg(path))
        return Names();
    const auto bytes = files.read(path);
    KILN_TRY(bytes);
    const auto document = SvgDocument::read(*bytes);
    KILN_TRY(document);
    Names names;
    for (const SvgDocument::Link &link : document->links) {
        names.append({.text = link.path,
                      .position = link.position,
                      .role = isSvg(link.path) ? Name::Role::Includes : Name::Role::Reads,
                      .syntax = Name::Syntax::UriInXml});
    }
    return names;
}

} // namespace kiln
