#include "core/release/inspect/output_folder.h"

#include "core/base/file_tree.h"
#include "core/project/resource_name.h"

#include <QDir>
#include <QFileInfo>

namespace kiln {
namespace {

constexpr qsizetype maxPathLength = 4096;

/// By the rules of every system, so that a package is taken or refused alike on all.
bool staysInside(QString path)
{
    path.replace(u'\\', u'/');
    const bool hasDrive = path.size() > 1 && path[1] == u':';
    const QStringList parts = path.split(u'/');
    return !hasDrive && !path.contains(QChar::Null) && !parts.first().isEmpty() && !parts.contains(u"..")
           && !parts.last().isEmpty() && parts.last() != u".";
}

} // namespace

OutputFolder::OutputFolder(const QString &folder)
{
    // Resolved once, so that the checks and the writing mean the same place.
    const QFileInfo info(folder);
    m_folder = info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

Result<void> OutputFolder::check(const QString &path, const QString &origin)
{
    if (path.size() > maxPathLength)
        return makeError(Tr::tr("It holds a name of more than %1 characters.").arg(maxPathLength), origin);
    if (!staysInside(path))
        return makeError(Tr::tr("It holds the name \"%1\", which leads out of the folder.").arg(path), origin);
    if (disk::hasDrives && std::ranges::any_of(path.split(u'/'), [](const QString &part) {
            return part != u"." && isRefusedByWindows(part.toStdString());
        }))
        return makeError(Tr::tr("It holds the name \"%1\", which Windows does not allow.").arg(path), origin);
    for (qsizetype slash = path.indexOf(u'/'); slash >= 0; slash = path.indexOf(u'/', slash + 1))
        KILN_TRY(checkFolder(path.first(slash)));
    if (const QFileInfo target(placeOf(path)); target.isDir() && !isLink(target))
        return makeError(Tr::tr("A folder is where a file belongs. Move it away."), target.filePath());
    return {};
}

Result<void> OutputFolder::checkFolder(const QString &path)
{
    if (m_checkedFolders.contains(path))
        return {};
    const QFileInfo info(QDir::cleanPath(placeOf(path)));
    if (QDir::cleanPath(path) != u"." && isLink(info))
        return makeError(Tr::tr("This is a link, which could lead out of the folder. Choose an empty folder."),
                         info.filePath());
    if (info.exists() && !info.isDir())
        return makeError(Tr::tr("A file is where a folder belongs. Move it away."), info.filePath());
    m_checkedFolders.insert(path);
    return {};
}

Result<void> OutputFolder::write(const QString &path, const std::function<Result<void>(const ByteSink &)> &fill,
                                 const std::atomic<bool> *cancel)
{
    const QString place = placeOf(path);
    if (const QString folder = place.first(place.lastIndexOf(u'/')); folder != std::exchange(m_lastFolder, folder))
        KILN_TRY(makeFolder(folder));
    // A rename puts the file in its place, so a link of that name is replaced and never followed.
    auto file = AtomicFile::create(place.toStdString());
    KILN_TRY(file);
    KILN_TRY(fill([&](QByteArrayView piece) -> Result<void> {
        if (cancel && *cancel)
            return makeError(Tr::tr("Cancelled. What was finished is kept."));
        return file->write(piece);
    }));
    return file->commit();
}

} // namespace kiln
