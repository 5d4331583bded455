#include "core/base/disk.h"

#include "core/base/digest.h"
#include "core/base/disk_errors.h"
#include "core/base/text.h"

namespace kiln::disk {

quint64 Stamp::fingerprint() const
{
    return kiln::fingerprint(QByteArrayView(reinterpret_cast<const char *>(this), sizeof *this));
}

std::vector<Identity> foldersAbove(std::string_view path)
{
    std::vector<Identity> folders;
    for (size_t slash = path.find('/'); slash != path.npos; slash = path.find('/', slash + 1)) {
        if (const Status above = status(std::string(path.substr(0, slash + 1))); above.kind == Kind::Folder)
            folders.emplace_back(above.device, above.stamp.inode);
    }
    return folders;
}

File::File(int descriptor, std::string path) : m_descriptor(descriptor), m_path(std::move(path)) {}

File::File(File &&other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)), m_path(std::move(other.m_path))
{}

void File::backdate()
{
    constexpr qint64 second = 1'000'000'000;
    setModified((now() / second - 1) * second);
}

Diagnostic cannotRead(const std::string &path, const QString &reason)
{
    return makeError(Tr::tr("Cannot read it: %1.").arg(reason), toQString(path));
}

Diagnostic cannotWrite(const std::string &path, const QString &reason, bool isDiskFull)
{
    const QString message = isDiskFull ? Tr::tr("Cannot write it: %1. Free some space and try again.")
                                       : Tr::tr("Cannot write it: %1. Check the folder and its permissions.");
    return makeError(message.arg(reason), toQString(path));
}

Diagnostic cannotMakeFolder(const QString &path, const QString &reason)
{
    return makeError(Tr::tr("Cannot make this folder: %1.").arg(reason), path);
}

Diagnostic cannotDelete(const QString &path, const QString &reason)
{
    return makeError(Tr::tr("Cannot delete it: %1.").arg(reason), path);
}

Diagnostic cannotMove(const QString &path, const QString &reason)
{
    return makeError(Tr::tr("Cannot move it: %1.").arg(reason), path);
}

} // namespace kiln::disk
