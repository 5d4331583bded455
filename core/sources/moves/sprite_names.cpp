#include "core/sources/moves/sprite_names.h"

#include "core/build/scan/index_queries.h"
#include "core/processors/atlas/atlas_file.h"

#include <QRegularExpression>

namespace kiln::editing {
namespace {

QStringList fixedFolders(const QString &glob)
{
    static const QRegularExpression wildcard(u"[*?[]"_s);
    return parentOf(glob.left(glob.indexOf(wildcard))).split(u'/', Qt::SkipEmptyParts);
}

} // namespace

/// Must agree with the atlas processor's findSprites().
QMap<QString, QString> spriteNames(const QString &atlas, const QString &text, const QStringList &images,
                                   const Platforms &platforms)
{
    const auto patterns = parseAtlasFile(text.toUtf8());
    if (!patterns)
        return {};
    const QString root = Project::sourceFolder(packageOf(atlas));
    QStringList included;
    QStringList excluded;
    std::optional<QStringList> shared;
    for (const Name &pattern : *patterns) {
        const bool excludes = pattern.role == Name::Role::Excludes;
        QString glob = joined(parentOf(atlas), tidied(pattern.text));
        if (!glob.contains(u'*') && images.filter(globExpression(glob)).isEmpty())
            glob += u"/**/*";
        (excludes ? excluded : included) += images.filter(globExpression(glob));
        if (excludes)
            continue;
        const QStringList folders = fixedFolders(relativePath(root, glob));
        const QStringList others = shared.value_or(folders);
        shared = QStringList(folders.begin(), std::ranges::mismatch(folders, others).in1);
    }
    const int sharedCount = int(shared.value_or(QStringList()).size());
    QMap<QString, QString> names;
    for (const QString &image : std::as_const(included))
        names.insert(image, familyOf(relativePath(root, image), platforms).section(u'/', sharedCount));
    for (const QString &image : std::as_const(excluded))
        names.remove(image);
    return names;
}

} // namespace kiln::editing
