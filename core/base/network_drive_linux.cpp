#include "core/base/network_drive.h"

#include <QFile>
#include <QStorageInfo>

#include <linux/magic.h>
#include <sys/vfs.h>

namespace kiln {

bool isMountedFromNetwork(const QString &existingPath)
{
    struct statfs info;
    if (statfs(QFile::encodeName(existingPath).constData(), &info) != 0)
        return false;
    // The usual ones go by their numbers, which spares reading the table of mounts.
    switch (quint32(info.f_type)) {
    case EXT4_SUPER_MAGIC:
    case XFS_SUPER_MAGIC:
    case BTRFS_SUPER_MAGIC:
    case TMPFS_MAGIC:
    case OVERLAYFS_SUPER_MAGIC:
        return false;
    case NFS_SUPER_MAGIC:
    case CIFS_SUPER_MAGIC:
    case SMB2_SUPER_MAGIC:
        return true;
    default:
        return isNetworkFileSystem(QStorageInfo(existingPath).fileSystemType());
    }
}

} // namespace kiln
