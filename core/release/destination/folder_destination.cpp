#include "core/release/destination/folder_destination.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDeadlineTimer>
#include <QDir>

namespace kiln {

Result<Destination::Files> FolderDestination::list()
{
    Files files;
    if (const QFileInfo folder(m_place); disk::status(m_place.toStdString()).kind == disk::Kind::Missing) {
        // A share that is not mounted leaves no folder above this one, or an empty one.
        if (isLink(folder) || folder.dir().isEmpty())
            return makeError(Tr::tr("There is no such folder. Connect its drive, or make the folder."), m_place);
        return files;
    }
    KILN_TRY(disk::listFolder(
        m_place.toStdString(), [](std::string_view) { return true; },
        [&](std::string_view name, const disk::Status &status) {
            if (status.kind != disk::Kind::Missing)
                files.insert(toQString(name), status.kind == disk::Kind::Folder ? -1 : status.stamp.size);
        }));
    return files;
}

Result<QByteArray> FolderDestination::read(const QString &name, qint64 maxBytes)
{
    return readFile(addressOf(m_place, name), maxBytes);
}

Result<void> FolderDestination::copy(const Files &files, const QString &from, const QString &to,
                                     Progress::Step step) const
{
    KILN_TRY(makeFolder(to));
    Progress progress{step, 0, totalSize(files), m_place};
    QDeadlineTimer nextWord(0);
    const auto goOn = [&](QByteArrayView = {}) -> Result<void> {
        if (nextWord.hasExpired()) {
            m_monitor.tell(progress);
            nextWord.setRemainingTime(50);
        }
        return m_monitor.isCancelled() ? makeError(Tr::tr("Cancelled.")) : Result<void>();
    };
    for (const QString &name : files.keys()) {
        auto file = AtomicFile::create(addressOf(to, name).toStdString());
        KILN_TRY(file);
        const auto written = streamFile(addressOf(from, name).toStdString(), [&](QByteArrayView piece) -> Result<void> {
            KILN_TRY(goOn());
            progress.done = std::min(progress.done + piece.size(), progress.total);
            return file->write(piece);
        });
        KILN_TRY(written);
        const auto found = streamFile(file->temporaryPath(), goOn);
        KILN_TRY(found);
        if (*found != *written)
            return makeError(Tr::tr("%1 did not read back as it was written. Check this disk.").arg(name), to);
        KILN_TRY(file->commit(AtomicFile::Durability::Synced));
    }
    return {};
}

Result<void> FolderDestination::download(const Files &files, const QString &toFolder)
{
    return copy(files, m_place, toFolder, Progress::Step::Downloading);
}

Result<void> FolderDestination::upload(const Files &files, const QString &fromFolder, const QString &)
{
    return copy(files, fromFolder, m_place, Progress::Step::Uploading);
}

Result<void> FolderDestination::write(const QString &name, const QByteArray &bytes)
{
    return writeFile(addressOf(m_place, name), bytes, AtomicFile::Durability::Synced);
}

Result<void> FolderDestination::replace(const QString &from, const QString &to)
{
    KILN_TRY(disk::rename(addressOf(m_place, from).toStdString(), addressOf(m_place, to).toStdString()));
    return disk::syncFolder(m_place.toStdString());
}

Result<void> FolderDestination::remove(const Files &files)
{
    for (const QString &name : files.keys())
        KILN_TRY(removeTree(addressOf(m_place, name)));
    return {};
}

} // namespace kiln
