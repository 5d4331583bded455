#include "core/base/network_drive.h"

#include <QFile>

#include <sys/stat.h>
#include <sys/sysmacros.h>

namespace kiln {

bool isMountedFromNetwork(const QString &existingPath)
{
    struct stat info;
    // Only a file system with no local disk behind it has the major number 0.
    if (stat(QFile::encodeName(existingPath).constData(), &info) != 0 || major(info.st_dev) != 0)
        return false;
    QFile mounts(QStringLiteral("/proc/self/mountinfo"));
    if (!mounts.open(QIODevice::ReadOnly))
        return false;
    const QByteArray device = "0:" + QByteArray::number(minor(info.st_dev));
    for (const QByteArray &line : mounts.readAll().split('\n')) {
        const QByteArrayList fields = line.split(' ');
        if (fields.value(2) == device)
            return isNetworkFileSystem(fields.value(fields.indexOf("-") + 1));
    }
    return false;
}

} // namespace kiln
