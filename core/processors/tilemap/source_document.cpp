#include "core/processors/tilemap/source_document.h"

namespace kiln::tilemap {
namespace {

bool isLevel(const QString &path)
{
    return path.endsWith(u".ldtkl", Qt::CaseInsensitive);
}

} // namespace

bool isLdtk(const QString &path)
{
    return isLevel(path) || path.endsWith(u".ldtk", Qt::CaseInsensitive);
}

std::optional<QString> findNamedFile(FileView &files, const QString &holder, const QString &text)
{
    if (!isLevel(holder))
        return files.variant(FileView::resolve(holder, text));
    // A level's paths start from its project, which lies beside the level's folder.
    const QString source = files.sourcePath();
    return files.variant(FileView::resolve(source, isLevel(source) ? "../" + text : text));
}

std::optional<QString> findUpwards(FileView &files, const QString &pattern)
{
    QStringList starts{files.sourcePath()};
    while (starts.last().contains(u'/'))
        starts.append(starts.last().section(u'/', 0, -2));
    for (const QString &start : starts << u"../../"_s) {
        const QString path = FileView::resolve(start, pattern);
        const QString found =
            pattern.contains(u'*') ? files.glob(path).value(0) : files.variant(path).value_or(QString());
        if (!found.isEmpty())
            return found;
    }
    return std::nullopt;
}

Result<SourceDocument> SourceDocument::read(FileView &files, const QString &path)
{
    const auto bytes = path == files.sourcePath() ? files.source() : files.read(path);
    KILN_TRY(bytes);
    auto file = isLdtk(path) ? readLdtkFile(*bytes) : readTiledFile(*bytes);
    if (!file)
        return file.error().inFile(path);
    return SourceDocument{path, std::move(*file)};
}

Result<QString> SourceDocument::find(FileView &files, const QString &text) const
{
    if (const auto found = findNamedFile(files, path, text))
        return *found;
    const QString message =
        text.startsWith(u":/") || text.startsWith(u"qrc:")
            ? Tr::tr("\"%1\" is part of Tiled, so this is a map of automapping rules. Give it the settings "
                     "{\"resource\": {\"ignore\": true}}.")
            : Tr::tr("It needs \"%1\", which does not exist. Add the file, or mend its name.");
    return makeError(message.arg(text), path, positionOf(text));
}

Result<SourceDocument> SourceDocument::include(FileView &files, const QString &text) const
{
    const auto found = find(files, text);
    KILN_TRY(found);
    return read(files, *found);
}

Position SourceDocument::positionOf(const QString &text) const
{
    const auto link = std::ranges::find(file.links, text, &Link::text);
    return link == file.links.end() ? Position() : link->position;
}

} // namespace kiln::tilemap
