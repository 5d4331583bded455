#include "core/base/ownership.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>

namespace kiln {
namespace {

constexpr auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

QString markOf(const QString &folder)
{
    return folder + '/' + toQString(ownFolderMark);
}

/// Missing for a link, too.
disk::Kind ownKindOf(const QString &path)
{
    const disk::Status status = disk::status(path.toStdString());
    return status.isLink ? disk::Kind::Missing : status.kind;
}

/// An empty folder is what a run leaves that was killed while it made or removed one.
bool isFree(const QString &path)
{
    const disk::Kind kind = ownKindOf(path);
    return kind == disk::Kind::Folder
               ? QDir(path).isEmpty(everything)
               : (kind == disk::Kind::Missing || kind == disk::Kind::Unreadable) && !isLink(path);
}

} // namespace

bool isOwnFolder(const QString &path)
{
    return ownKindOf(path) == disk::Kind::Folder && ownKindOf(markOf(path)) == disk::Kind::File;
}

QString ownFolderPath(const QString &wanted)
{
    const QString other = wanted + "-kiln";
    return isOwnFolder(wanted) || (!isOwnFolder(other) && isFree(wanted)) ? wanted : other;
}

Result<void> claimFolder(const QString &path)
{
    if (isOwnFolder(path))
        return {};
    if (!isFree(path))
        return makeError(Tr::tr("Kiln needs a folder of its own here, and did not make this. Move it away."), path);
    KILN_TRY(makeFolder(path));
    return markFolder(path);
}

Result<void> markFolder(const QString &path)
{
    auto mark = disk::File::create(markOf(path).toStdString());
    return mark ? mark->close() : mark.error();
}

Result<void> removeOwnFolder(const QString &path)
{
    if (!isOwnFolder(path))
        return {};
    // The mark goes last, so that an interrupted removal can be finished.
    for (const QString &name : QDir(path).entryList(everything, QDir::NoSort)) {
        if (name != toQString(ownFolderMark))
            KILN_TRY(removeTree(path + '/' + name));
    }
    return removeTree(path);
}

Result<void> checkIsNoLink(const QString &path)
{
    if (isLink(path) || (ownKindOf(path) == disk::Kind::File && hardLinkCount(path) > 1))
        return makeError(Tr::tr("This is a link, and Kiln does not write through one. Delete the link."), path);
    return {};
}

Result<void> Ledger::add(std::string_view name)
{
    const std::lock_guard lock(m_mutex);
    // A killed run may have left half a line.
    std::string line = m_file.isOpen() ? "" : "\n";
    if (!m_file.isOpen()) {
        KILN_TRY(checkIsNoLink(m_file.fileName()));
        if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
            return makeError(Tr::tr("Cannot write in this folder: %1.").arg(m_file.errorString()),
                             QFileInfo(m_file).path());
    }
    line.append(name).push_back('\n');
    if (m_file.write(line.data(), std::ssize(line)) != std::ssize(line))
        return makeError(Tr::tr("Cannot write in this folder: %1.").arg(m_file.errorString()),
                         QFileInfo(m_file).path());
    return {};
}

Ledger::Names Ledger::read() const
{
    Names names;
    if (const auto text = readFile(m_file.fileName())) {
        for (const QByteArray &line : text->split('\n'))
            names.insert(line.toStdString());
    }
    names.erase("");
    return names;
}

Result<void> Ledger::clear()
{
    const std::lock_guard lock(m_mutex);
    m_file.close();
    const std::string path = m_file.fileName().toStdString();
    return disk::status(path).kind == disk::Kind::Missing ? Result<void>() : disk::remove(path);
}

} // namespace kiln
