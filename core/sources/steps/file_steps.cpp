#include "core/sources/steps/file_steps.h"

#include "core/base/decoded_text.h"
#include "core/base/files.h"
#include "core/project/paths.h"
#include "core/project/project.h"
#include "core/project/write_checks.h"

#include <QDir>

namespace kiln::editing {
namespace {

using enum FileStep::Kind;

Result<std::optional<QByteArray>> readIfPresent(const QString &file, qint64 maxBytes)
{
    if (!isTaken(file))
        return std::nullopt;
    auto bytes = readFile(file, maxBytes);
    KILN_TRY(bytes);
    return std::move(*bytes);
}

/// Takes steps, and notes for each how to take it back.
class Transaction
{
public:
    explicit Transaction(QString root) : m_root(std::move(root)) {}

    [[nodiscard]] FileSteps undoSteps() const { return {m_undo.rbegin(), m_undo.rend()}; }

    Result<void> take(const FileStep &step)
    {
        const QString file = onDisk(m_root, step.path);
        switch (step.kind) {
        case Write:
            return write(file, step);
        case Rename:
            return rename(file, onDisk(m_root, step.other));
        case Copy:
            return copy(step.other, file);
        case Uncopy:
            return haveSameBytes(file, step.other) ? uncopy(step.other, file) : trash(file);
        case Trash:
            return trash(file);
        case Restore:
            return restore(step.other, file);
        case MakeFolder:
            return makeFolders(file);
        case RemoveFolder:
            if (QDir().rmdir(file))
                m_undo.append({MakeFolder, file});
            break;
        }
        return {};
    }

private:
    Result<void> makeFolders(const QString &folder)
    {
        if (folder.isEmpty() || QFileInfo(folder).isDir())
            return {};
        KILN_TRY(makeFolders(parentOf(folder)));
        KILN_TRY(makeFolder(folder));
        m_undo.append({RemoveFolder, folder});
        return {};
    }

    Result<void> makeRoomFor(const QString &file)
    {
        if (isTaken(file))
            return makeError(Tr::tr("This exists already, and Kiln does not overwrite it."), file);
        return makeFolders(parentOf(file));
    }

    Result<void> write(const QString &file, const FileStep &step)
    {
        const auto present = readIfPresent(file, std::numeric_limits<qint64>::max());
        KILN_TRY(present);
        if (*present != step.before)
            return makeError(Tr::tr("Another program has changed this file, so Kiln leaves it as it is."), file);
        const QFileInfo info(file);
        const QFile::Permissions permissions = info.permissions();
        if (step.before)
            KILN_TRY(checkNotReadOnly(file, permissions));

        KILN_TRY(makeFolders(parentOf(file)));
        if (step.after)
            KILN_TRY(
                writeFile(step.before ? info.canonicalFilePath() : file, *step.after, AtomicFile::Durability::Synced));
        else
            KILN_TRY(disk::remove(file.toStdString()));
        if (step.before && step.after)
            QFile::setPermissions(file, permissions);
        m_undo.append({Write, file, {}, step.after, step.before});
        return {};
    }

    Result<void> rename(const QString &from, const QString &to)
    {
        if (!isTaken(from))
            return makeError(Tr::tr("This no longer exists."), from);
        // Where letter case does not count, the new spelling seems to exist.
        const bool isRespelling = from.compare(to, Qt::CaseInsensitive) == 0
                                  && disk::status(from.toStdString()).stamp == disk::status(to.toStdString()).stamp;
        if (!isRespelling)
            KILN_TRY(makeRoomFor(to));
        KILN_TRY(disk::rename(from.toStdString(), to.toStdString()));
        m_undo.append({Rename, to, from});
        return {};
    }

    Result<void> copy(const QString &from, const QString &to)
    {
        KILN_TRY(makeRoomFor(to));
        auto copied = AtomicFile::create(to.toStdString());
        KILN_TRY(copied);
        KILN_TRY(streamFile(from.toStdString(), [&](QByteArrayView piece) { return copied->write(piece); }));
        KILN_TRY(copied->commit());
        m_undo.append({Uncopy, to, from});
        return {};
    }

    Result<void> uncopy(const QString &original, const QString &file)
    {
        KILN_TRY(disk::remove(file.toStdString()));
        m_undo.append({Copy, file, original});
        return {};
    }

    Result<void> trash(const QString &file)
    {
        QString inTrash;
        if (!isTaken(file))
            return makeError(Tr::tr("This no longer exists."), file);
        if (!QFile::moveToTrash(file, &inTrash))
            return makeError(Tr::tr("This cannot go to the trash. Delete it in the file manager."), file);
        m_undo.append({Restore, file, inTrash});
        return {};
    }

    Result<void> restore(const QString &inTrash, const QString &file)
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

    QString m_root;
    FileSteps m_undo;
};

/// Takes back as much as it can, and adds to the error what the outcome is.
Diagnostic rollBack(const QString &root, const FileSteps &undoSteps, Diagnostic error)
{
    QStringList failures;
    for (Transaction undoing(root); const FileStep &step : undoSteps) {
        if (const auto undone = undoing.take(step); !undone)
            failures.append(relativeTo(root, undone.error()).toString());
    }
    error.message += u' '
                     + (failures.isEmpty() ? Tr::tr("Nothing was changed.")
                                           : Tr::tr("These could not be put back: %1").arg(failures.join(u' ')));
    return relativeTo(root, error);
}

} // namespace

Result<FileSteps> applySteps(const QString &root, const FileSteps &steps)
{
    Transaction transaction(root);
    for (const FileStep &step : steps) {
        if (const auto taken = transaction.take(step); !taken)
            return rollBack(root, transaction.undoSteps(), taken.error());
    }
    return transaction.undoSteps();
}

bool haveSameBytes(const QString &first, const QString &second)
{
    const auto one = streamFile(first.toStdString());
    const auto other = streamFile(second.toStdString());
    return one && other && *one == *other;
}

Result<ConfigText> ConfigText::read(const QString &root, const QString &path)
{
    auto bytes = readIfPresent(onDisk(root, path), maxJsonBytes);
    if (!bytes)
        return makeError(bytes.error().message, path);
    const auto text = decodeText(bytes->value_or(QByteArray())).exact();
    if (!text)
        return text.error().inFile(path);
    ConfigText config;
    config.text = *text;
    config.m_path = path;
    config.m_bytes = std::move(*bytes);
    return config;
}

FileStep ConfigText::saving() const
{
    QByteArray bytes = text.toUtf8();
    if (m_bytes && m_bytes->contains('\r'))
        bytes.replace('\n', "\r\n");
    return {Write, m_path, {}, m_bytes, bytes};
}

FileStep ConfigText::deleting() const
{
    return {Write, m_path, {}, m_bytes, std::nullopt};
}

} // namespace kiln::editing
