#include "core/processors/copy/linked_pages.h"

#include "core/base/text.h"
#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/image_reader.h"
#include "core/project/paths.h"
#include "core/project/resource_name.h"

#include <QtEndian>

namespace kiln {
namespace {

constexpr qsizetype maxPages = 1024;

/// Keeps the packing tool's own compression, and drops what tells of the artist's machine.
QByteArray pixelChunksOf(QByteArrayView png)
{
    constexpr qsizetype signature = 8, framing = 12;
    static const QByteArrayList kept{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    QByteArray bytes = png.left(signature).toByteArray();
    for (qsizetype at = signature; at + framing <= png.size();) {
        const qsizetype size = framing + qFromBigEndian<quint32>(png.data() + at);
        if (kept.contains(png.sliced(at + 4, 4).toByteArray()))
            bytes += png.mid(at, size);
        at += size;
    }
    return bytes;
}

Result<void> writePage(ProcessContext &context, const QString &path, const QString &suffix)
{
    const auto bytes = context.read(path);
    KILN_TRY(bytes);
    if (!suffix.endsWith(u".png"))
        return context.write(suffix, *bytes);
    const auto image = decodeImage(*bytes);
    if (!image)
        return image.error().inFile(path);
    return context.write(suffix,
                         recogniseImage(*bytes) == ImageFormat::Png ? pixelChunksOf(*bytes) : encodePng(*image));
}

/// The other sheets of a set are resources of their own, beside this one.
std::optional<QString> dataFileOfSheet(ProcessContext &context, const QString &path)
{
    const auto sheet = context.resourceOf(path);
    if (!sheet || path.startsWith(u"../"))
        return std::nullopt;
    context.refer({sheet->reference});
    const quint64 family = ResourceName(sheet->reference.toStdString()).family({});
    return toQString(stemText(resourceStem(family, typeHash(sheet->type)))) + u'.' + extensionOf(path).toLower();
}

Result<void> refuse(ProcessContext &context, const PagedFile::Link &link)
{
    Diagnostic problem = makeError(
        Tr::tr("It names \"%1\", which is not there. Put that file beside this one, or mend the name.").arg(link.name),
        {}, link.position);
    if (PagedFile::ownsExtension(context.sourceSuffix()))
        return problem;
    // It may be a game's own data, which only looks like a sheet.
    problem.severity = Severity::Warning;
    context.report(problem);
    return {};
}

} // namespace

QStringList finishedPageExtensions()
{
    return {"dds", "ktx", "ktx2", "basis", "pvr", "ccz", "pkm", "astc", "gif", "avif"};
}

Names namesOfPages(const PagedFile &file)
{
    // In the order of PagedFile::Syntax.
    using enum Name::Syntax;
    constexpr std::array syntaxes{Plain, Plain, Word, Json, Xml, Plain};
    Names names;
    for (const PagedFile::Link &link : file.links()) {
        names.append({.text = link.name,
                      .position = link.position,
                      .role = link.isSheet ? Name::Role::Reads : Name::Role::Packs,
                      .syntax = syntaxes[size_t(link.syntax)],
                      .variety = pageVariety});
    }
    return names;
}

QStringList followPage(const QString &name, const QString &holder, FileView &files)
{
    // Tools write the path on the artist's machine, in whatever letter case it had there.
    const QString typed = FileView::resolve(holder, name);
    for (const QString &path : {typed, FileView::resolve(holder, lastPartOf(typed))}) {
        if (const auto found = path.startsWith(u'/') ? std::nullopt : files.variant(path))
            return {*found};
        for (const QString &other : files.findByName(nameOf(lastPartOf(path)))) {
            if (other.compare(path, Qt::CaseInsensitive) == 0)
                return {other};
        }
    }
    return {};
}

Result<void> shipWithPages(ProcessContext &context, const PagedFile &file)
{
    if (file.links().size() > maxPages)
        return makeError(Tr::tr("It names more than %1 pages. Pack it into fewer, or split it.").arg(maxPages));
    // A binary font's names must be of one length.
    const int digits = int(QString::number(file.links().size() - 1).size());
    QStringList names, paths, suffixes;
    for (const PagedFile::Link &link : file.links()) {
        const QString path = followPage(link.name, context.sourcePath(), context).value(0);
        if (const auto sheet = link.isSheet && !path.isEmpty() ? dataFileOfSheet(context, path) : std::nullopt) {
            names.append(*sheet);
        } else if (path.isEmpty() || link.isSheet) {
            KILN_TRY(refuse(context, link));
            names.append(link.name);
        } else {
            if (!paths.contains(path)) {
                const QString extension = extensionOf(path).toLower();
                const int width = link.syntax == PagedFile::Syntax::Binary ? digits : 0;
                suffixes.append(QString::number(paths.size()).rightJustified(width, u'0') + u'.'
                                + (finishedPageExtensions().contains(extension) ? extension : u"png"_s));
                paths.append(path);
            }
            names.append(context.outputName(suffixes[paths.indexOf(path)]));
        }
    }
    if (paths.isEmpty()) {
        context.passThrough(context.sourceSuffix());
        return {};
    }
    KILN_TRY(context.write(context.sourceSuffix(), file.withNames(names)));
    for (qsizetype page = 0; page < paths.size(); ++page)
        KILN_TRY(writePage(context, paths[page], suffixes[page]));
    context.describe(u"pages"_s, paths.size());
    return {};
}

} // namespace kiln
