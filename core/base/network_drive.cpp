#include "core/base/network_drive.h"

#include <QFileInfo>

namespace kiln {

bool isOnNetworkDrive(const QString &path)
{
    QFileInfo existing(QFileInfo(path).absoluteFilePath());
    while (!existing.exists() && existing.path() != existing.filePath())
        existing.setFile(existing.path());
    return isMountedFromNetwork(existing.filePath());
}

bool isNetworkFileSystem(QByteArrayView type)
{
    static constexpr std::string_view names[] = {"9p",    "afpfs",  "afs",  "beegfs", "ceph",   "cifs",     "coda",
                                                 "davfs", "drvfs",  "gfs2", "gpfs",   "lustre", "nfs",      "nfs4",
                                                 "ocfs2", "prl_fs", "smb3", "smbfs",  "vboxsf", "virtiofs", "webdav"};
    // Nearly every FUSE file system with no disk behind it is remote; these few are views of local folders.
    static constexpr std::string_view localViews[] = {"fuse.fuse-overlayfs", "fuse.gocryptfs", "fuse.encfs",
                                                      "fuse.mergerfs",       "fuse.bindfs",    "fuse.portal"};
    const std::string_view name(type.data(), size_t(type.size()));
    if (name == "fuse" || name.starts_with("fuse."))
        return std::ranges::find(localViews, name) == std::end(localViews);
    return std::ranges::find(names, name) != std::end(names);
}

} // namespace kiln
