#include "core/processors/atlas/sprite_search.h"

#include "core/formats/image/image_reader.h"
#include "core/processors/atlas/sprite_set.h"
#include "core/project/processor_info.h"
#include "core/project/resource_name.h"

#include <QRegularExpression>

namespace kiln {
namespace {

struct Matches
{
    std::set<QString> paths;
    std::optional<QStringList> sharedFolder;
};

QString extensionOf(const QString &path)
{
    return path.section(u'.', -1).toLower();
}

bool isImage(const QString &path)
{
    return imageFormatOfExtension(extensionOf(path)) || extensionOf(path) == u"texture";
}

bool hasWorkingExtension(const QString &path)
{
    return isWorkingFile(extensionOf(path).toStdString());
}

bool hasTags(const QString &path)
{
    return path.section(u'/', -1).count(u'.') > 1;
}

/// The folders of a glob before its first wildcard.
QStringList fixedFolders(const QString &glob)
{
    static const QRegularExpression wildcard(u"[*?[]"_s);
    QStringList folders = glob.left(glob.indexOf(wildcard)).split(u'/');
    folders.removeLast();
    return folders;
}

QStringList widenUntilMatched(FileView &files, QString &glob)
{
    QStringList paths = files.glob(glob);
    // A folder's name stands for everything below it.
    if (paths.isEmpty() && !glob.contains(u'*')) {
        glob = QDir::cleanPath(glob + "/**/*");
        paths = files.glob(glob);
    }
    paths.removeIf(std::not_fn(isImage));
    return paths;
}

Matches match(FileView &files, const Names &patterns)
{
    Matches matches;
    QStringList excluded;
    for (const Name &pattern : patterns) {
        QString glob = FileView::resolve(files.sourcePath(), pattern.text);
        const QStringList paths = widenUntilMatched(files, glob);
        if (pattern.role == Name::Role::Excludes) {
            excluded += paths;
            continue;
        }
        if (paths.isEmpty()) {
            files.report(makeWarning(
                Tr::tr("No image matches \"%1\". Patterns start from the atlas's folder.").arg(pattern.text), {},
                pattern.position));
        }
        matches.paths.insert(paths.begin(), paths.end());
        const QStringList folders = fixedFolders(glob);
        const QStringList shared = matches.sharedFolder.value_or(folders);
        matches.sharedFolder = QStringList(folders.begin(), std::ranges::mismatch(folders, shared).in1);
    }
    for (const QString &path : std::as_const(excluded))
        matches.paths.erase(path);
    return matches;
}

/// Asking for the platform would keep platforms from sharing a run, and would name only one.
QStringList platformNames(FileView &files)
{
    const auto bytes = files.read(u"../../platform.json"_s);
    const auto root = bytes ? parseJson(*bytes) : bytes.error();
    const auto platforms = root ? Platforms::read(*root) : root.error();
    return (platforms ? *platforms : Platforms()).names();
}

QString spriteName(const QString &path, qsizetype sharedFolders, const QStringList &platforms)
{
    QStringList parts = path.split(u'/').mid(sharedFolders);
    QStringList words = parts.takeLast().split(u'.');
    words.removeLast();
    const QString base = words.takeFirst();
    words.removeIf([&](const QString &tag) { return platforms.contains(tag, Qt::CaseInsensitive); });
    return (parts << (QStringList{base} + words).join(u'.')).join(u'/');
}

} // namespace

bool isAseprite(const QString &path)
{
    return imageFormatOfExtension(extensionOf(path)) == ImageFormat::Aseprite;
}

QString ownSpriteName(FileView &files)
{
    const QString path = files.sourcePath();
    return spriteName(path, path.count(u'/'), hasTags(path) ? platformNames(files) : QStringList());
}

QStringList imagesMatching(FileView &files, const QString &holder, const Name &pattern)
{
    QString glob = FileView::resolve(holder, pattern.text);
    return widenUntilMatched(files, glob);
}

Result<QMap<QString, QString>> findSprites(FileView &files, const Names &patterns)
{
    const Matches matches = match(files, patterns);
    if (matches.paths.empty())
        return makeError(Tr::tr("The atlas has no sprites. Add images, or mend its patterns."));
    if (qsizetype(matches.paths.size()) > maxSprites)
        return makeError(Tr::tr("An atlas may hold at most %1 sprites. Split it.").arg(maxSprites));

    const QStringList platforms = std::ranges::any_of(matches.paths, hasTags) ? platformNames(files) : QStringList();
    QStringList paths(matches.paths.begin(), matches.paths.end());
    std::ranges::stable_partition(paths, std::not_fn(hasWorkingExtension));

    QMap<QString, QString> sprites;
    for (const QString &path : std::as_const(paths)) {
        const QString name = spriteName(path, matches.sharedFolder->size(), platforms);
        const QString rival = sprites.value(name);
        if (rival.isEmpty()) {
            sprites.insert(name, path);
        } else if (hasWorkingExtension(rival) == hasWorkingExtension(path)) {
            return makeError(Tr::tr("\"%1\" and \"%2\" would both be the sprite \"%3\". Rename or exclude one.")
                                 .arg(rival, path, name));
        }
    }
    return sprites;
}

} // namespace kiln
