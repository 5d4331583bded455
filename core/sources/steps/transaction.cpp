#include "core/sources/steps/transaction.h"

#include "core/base/disk_errors.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/paths.h"
#include "core/project/write_checks.h"

#include <QDir>
#include <QStandardPaths>

namespace kiln::editing {
namespace {

using enum FileStep::Kind;

Diagnostic changedByOthers(const QString &file)
{
    return makeError(Tr::tr("Another program has changed this file, so Kiln leaves it as it is."), file);
}

bool holds(const QString &file, const std::optional<QByteArray> &bytes)
{
    if (!bytes)
        return !isTaken(file);
    const auto present = readFile(file, bytes->size());
    return present && *present == *bytes;
}

/// Replaces whatever is there in one step.
Result<void> replaceWithLink(const QString &link, const QByteArray &text)
{
    const std::string temporary = parentOf(link).toStdString() + '/' + std::string(temporaryPrefix) + "link";
    KILN_TRY(disk::remove(temporary));
    const auto made = makeLink(toQString(temporary), QString::fromUtf8(text));
    return made ? disk::rename(temporary, link.toStdString()) : disk::cannotMove(link, made.error().message);
}

Result<AtomicFile> copyOf(const QString &from, const QString &to)
{
    auto copied = AtomicFile::create(to.toStdString());
    KILN_TRY(copied);
    KILN_TRY(streamFile(from.toStdString(), [&](QByteArrayView piece) { return copied->write(piece); }));
    return copied;
}

/// With its time and permissions, and safe from a power cut, since the original goes next.
Result<void> duplicate(const QString &from, const QString &to)
{
    if (const auto text = linkText(from))
        return replaceWithLink(to, *text);
    const disk::Stamp before = disk::status(from.toStdString()).stamp;
    auto copied = copyOf(from, to);
    KILN_TRY(copied);
    if (disk::status(from.toStdString()).stamp != before)
        return changedByOthers(from);
    copied->file().setModified(before.modified);
    // Those three say what this user may do, which for root is everything.
    QFile::setPermissions(toQString(copied->temporaryPath()),
                          QFile::permissions(from) & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    return copied->commit(AtomicFile::Durability::Synced);
}

} // namespace

std::optional<QByteArray> linkText(const QString &link)
{
    const auto text = readLink(link);
    return text ? std::optional(text->toUtf8()) : std::nullopt;
}

Result<void> Transaction::take(const FileStep &step)
{
    const QString file = onDisk(m_root, step.path);
    const QString other = step.other.isEmpty() ? QString() : onDisk(m_root, step.other);
    switch (step.kind) {
    case Write:
        return write(file, step);
    case Rename:
        return rename(file, other);
    case Copy:
        return copy(other, file);
    case Uncopy:
        return haveSameBytes(file, other) ? uncopy(other, file) : trash(file);
    case Trash:
        return trash(file);
    case Restore:
        return restore(other, file);
    case MakeFolder:
        return makeFolders(file);
    case RemoveFolder:
        removeFolder(file);
        break;
    case Relink:
        return relink(file, step);
    }
    return {};
}

bool Transaction::isDone(const FileStep &step) const
{
    const QString file = onDisk(m_root, step.path);
    switch (step.kind) {
    case Write:
        return holds(file, step.after);
    case Relink:
        return linkText(file) == step.after;
    case Rename:
    case Uncopy:
    case Trash:
    case RemoveFolder:
        return !isTaken(file);
    case Copy:
    case Restore:
    case MakeFolder:
        break;
    }
    return isTaken(file);
}

Result<void> Transaction::finish(const FileStep &step)
{
    const QString file = onDisk(m_root, step.path);
    const QString other = onDisk(m_root, step.kind == Rename ? step.other : step.path);
    if (isDone(step))
        return {};
    const auto deviceOf = [](const QString &path) { return disk::status(parentOf(path).toStdString()).device; };
    return isTaken(other) && deviceOf(file) != deviceOf(other) ? moveToOtherDisk(file, other) : take(step);
}

Result<void> Transaction::makeFolders(const QString &folder)
{
    if (folder.isEmpty() || QFileInfo(folder).isDir())
        return {};
    KILN_TRY(makeFolders(parentOf(folder)));
    KILN_TRY(makeFolder(folder));
    m_undo.append({RemoveFolder, folder});
    return {};
}

void Transaction::removeFolder(const QString &folder)
{
    if (QDir().rmdir(folder))
        m_undo.append({MakeFolder, folder});
}

Result<void> Transaction::makeRoomFor(const QString &file)
{
    if (isTaken(file))
        return makeError(Tr::tr("This exists already, and Kiln does not overwrite it."), file);
    return makeFolders(parentOf(file));
}

Result<void> Transaction::write(const QString &file, const FileStep &step)
{
    if (!holds(file, step.before))
        return changedByOthers(file);
    const QFileInfo info(file);
    const QFile::Permissions permissions = info.permissions();
    if (step.before)
        KILN_TRY(checkNotReadOnly(file, permissions));

    KILN_TRY(makeFolders(parentOf(file)));
    if (step.after)
        KILN_TRY(writeFile(step.before ? info.canonicalFilePath() : file, *step.after, AtomicFile::Durability::Synced));
    else
        KILN_TRY(disk::remove(file.toStdString()));
    if (step.before && step.after)
        QFile::setPermissions(file, permissions);
    m_undo.append({Write, file, {}, step.after, step.before});
    return {};
}

Result<void> Transaction::rename(const QString &from, const QString &to)
{
    if (!isTaken(from))
        return makeError(Tr::tr("This no longer exists."), from);
    // Where letter case does not count, the new spelling seems to exist.
    const bool isRespelling = from.compare(to, Qt::CaseInsensitive) == 0
                              && disk::status(from.toStdString()).stamp == disk::status(to.toStdString()).stamp;
    if (!isRespelling)
        KILN_TRY(makeRoomFor(to));
    const auto isMoved = moveWithinDisk(from, to);
    KILN_TRY(isMoved);
    if (!*isMoved)
        return moveToOtherDisk(from, to);
    m_undo.append({Rename, to, from});
    return {};
}

/// File by file, so that each is whole in at least one place at every moment.
Result<void> Transaction::moveToOtherDisk(const QString &from, const QString &to)
{
    const auto text = linkText(from);
    if (!text && QFileInfo(from).isDir()) {
        KILN_TRY(makeFolders(to));
        removeTemporaries(to);
        for (const QString &name :
             QDir(from).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
            KILN_TRY(moveToOtherDisk(from + '/' + name, to + '/' + name));
        removeFolder(from);
        return isTaken(from) ? makeError(Tr::tr("Not everything in this folder can be moved."), from) : Result<void>();
    }
    if (!text && !QFileInfo(from).isFile())
        return makeError(Tr::tr("This is neither a file nor a folder, so it cannot move to another disk."), from);
    if (const bool hasArrived = text ? linkText(to) == text : isTaken(to) && haveSameBytes(from, to); !hasArrived) {
        KILN_TRY(makeRoomFor(to));
        KILN_TRY(duplicate(from, to));
    }
    if (auto removed = disk::remove(from.toStdString()); !removed) {
        KILN_TRY(disk::remove(to.toStdString()));
        return removed;
    }
    m_undo.append({Rename, to, from});
    return {};
}

Result<void> Transaction::relink(const QString &link, const FileStep &step)
{
    if (!step.after || linkText(link) != step.before)
        return changedByOthers(link);
    KILN_TRY(replaceWithLink(link, *step.after));
    m_undo.append({Relink, link, {}, step.after, step.before});
    return {};
}

Result<void> Transaction::copy(const QString &from, const QString &to)
{
    KILN_TRY(makeRoomFor(to));
    auto copied = copyOf(from, to);
    KILN_TRY(copied);
    KILN_TRY(copied->commit());
    m_undo.append({Uncopy, to, from});
    return {};
}

Result<void> Transaction::uncopy(const QString &original, const QString &file)
{
    KILN_TRY(disk::remove(file.toStdString()));
    m_undo.append({Copy, file, original});
    return {};
}

Result<void> Transaction::trash(const QString &file)
{
    if (!isTaken(file))
        return makeError(Tr::tr("This no longer exists."), file);
    // Qt makes the trash, but not the folder that it lies in, which a new account may lack.
    QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    QString inTrash;
    if (!QFile::moveToTrash(file, &inTrash))
        return makeError(Tr::tr("This cannot go to the trash. Delete it in the file manager."), file);
    m_undo.append({Restore, file, inTrash});
    return {};
}

Result<void> Transaction::restore(const QString &inTrash, const QString &file)
{
    if (!isTaken(inTrash))
        return makeError(Tr::tr("This is no longer in the trash."), file);
    KILN_TRY(makeRoomFor(file));
    KILN_TRY(disk::rename(inTrash.toStdString(), file.toStdString()));
    // A freedesktop.org trash keeps a note on each of its files.
    QFile::remove(parentOf(parentOf(inTrash)) + "/info/" + lastPartOf(inTrash) + ".trashinfo");
    m_undo.append({Trash, file});
    return {};
}

} // namespace kiln::editing
