#include "core/base/disk.h"

#include "core/base/digest.h"
#include "core/base/disk_errors.h"
#include "core/base/text.h"

namespace kiln::disk {

quint64 Stamp::fingerprint() const
{
    return kiln::fingerprint(QByteArrayView(reinterpret_cast<const char *>(this), sizeof *this));
}

File::File(int descriptor, std::string path) : m_descriptor(descriptor), m_path(std::move(path)) {}

File::File(File &&other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)), m_path(std::move(other.m_path))
{}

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

} // namespace kiln::disk
