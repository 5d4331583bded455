#include "core/processors/model/file_finder.h"

#include "core/formats/image/image_reader.h"

#include <QRegularExpression>
#include <QUrl>

#include <ranges>

namespace kiln::model {
namespace {

/// In lower case.
struct PathParts
{
    explicit PathParts(const QString &path) : folders(path.toLower().split(u'/')), tags(folders.takeLast().split(u'.'))
    {
        tags.removeFirst();
        extension = tags.isEmpty() ? QString() : tags.takeLast();
    }

    QStringList folders;
    QStringList tags;
    QString extension;
};

qsizetype commonLength(auto &&first, auto &&second)
{
    return std::ranges::mismatch(first, second).in1 - std::ranges::begin(first);
}

/// Compared in order: this package, the folders that were typed, nearness to the model, the extension.
auto likelihood(const QString &path, const PathParts &typed, const PathParts &model)
{
    const PathParts candidate(path);
    const auto backwards = std::views::reverse;
    return std::tuple(!path.startsWith("../"), commonLength(candidate.folders | backwards, typed.folders | backwards),
                      commonLength(candidate.folders, model.folders), candidate.extension == typed.extension,
                      -candidate.folders.size());
}

bool standsFor(const PathParts &candidate, const PathParts &typed, const QStringList &otherExtensions, FileView &files)
{
    if (candidate.extension != typed.extension && !otherExtensions.contains(candidate.extension))
        return false;
    // Asking for the platform has a price, so only ask when a tag may be one.
    QStringList tags = candidate.tags;
    if (tags.size() > typed.tags.size())
        tags.removeAll(files.platform().toLower());
    return tags == typed.tags;
}

std::optional<QString> searchByName(FileView &files, const QString &holder, const QString &typedPath,
                                    const QStringList &otherExtensions)
{
    const PathParts typed(typedPath);
    const PathParts model(holder);
    QStringList paths = files.findByName(typedPath.section(u'/', -1).section(u'.', 0, 0));
    paths.removeIf([&](const QString &path) { return !standsFor(PathParts(path), typed, otherExtensions, files); });
    if (paths.isEmpty())
        return {};

    const auto rank = [&](const QString &path) { return likelihood(path, typed, model); };
    std::ranges::stable_sort(paths, std::greater(), rank);
    if (paths.size() > 1 && rank(paths[0]) == rank(paths[1])
        && PathParts(paths[0]).folders != PathParts(paths[1]).folders) {
        files.report(makeWarning(
            Tr::tr("\"%1\" could be %2 or %3, and Kiln took the first. Export the model with relative paths.")
                .arg(typedPath, paths[0], paths[1])));
    }
    return paths.first();
}

/// Another machine's paths are never opened, and nor is anything outside the project.
bool isInProject(const QString &typed, const QString &resolved)
{
    static const QRegularExpression absolute(uR"(^(/|\w+:))"_s);
    return !typed.contains(absolute) && !resolved.startsWith("../../../");
}

Search findFile(FileView &files, const QString &holder, const QString &typed, const QStringList &otherExtensions)
{
    QStringList spellings{QUrl::fromPercentEncoding(typed.toUtf8()), typed};
    spellings.removeDuplicates();
    for (QString &spelling : spellings)
        spelling = spelling.remove(u'"').trimmed().normalized(QString::NormalizationForm_C).replace(u'\\', u'/');

    Search search{.fileName = spellings.first().section(u'/', -1)};
    for (const QString &spelling : std::as_const(spellings)) {
        const QString place = FileView::resolve(holder, spelling);
        if (!search.path && isInProject(spelling, place)) {
            search.places << place;
            search.path = files.variant(place);
        }
    }
    for (const QString &spelling : std::as_const(spellings)) {
        if (!search.path)
            search.path = searchByName(files, holder, spelling, otherExtensions);
    }
    return search;
}

} // namespace

Search findImage(FileView &files, const QString &holder, const QString &typed)
{
    return findFile(files, holder, typed, imageExtensions() << u"texture"_s);
}

std::optional<QString> findLibrary(FileView &files, const QString &holder, const QString &typed)
{
    const auto named = findFile(files, holder, typed, {}).path;
    return named ? named : files.variant(holder.section(u'.', 0, -2) + ".mtl");
}

std::optional<QString> findBlendLibrary(FileView &files, const QString &holder, const QString &typed)
{
    const QString path = FileView::resolve(holder, typed);
    return isInProject(typed, path) && files.use(path) ? std::optional(path) : std::nullopt;
}

QString pathOfBuffer(FileView &files, const QString &holder, const QString &uri)
{
    const Search search = findFile(files, holder, uri, {});
    const QString stated = search.places.value(0, FileView::resolve(holder, search.fileName));
    const auto folderOf = [](const QString &path) { return path.first(path.lastIndexOf(u'/') + 1).toLower(); };
    return search.path && folderOf(*search.path) == folderOf(stated) ? *search.path : stated;
}

QString uriOf(const QString &path, const QString &holder)
{
    return "../"_L1.toString().repeated(holder.count(u'/')) + QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
}

} // namespace kiln::model
