#pragma once

#include <QString>

namespace kiln {

/// Whether other machines can change what is at `path` behind this system's back: NFS, SMB, sshfs, a cluster's file
/// system or a virtual machine's shared folder. A path that does not exist goes by the nearest folder above it.
[[nodiscard]] bool isOnNetworkDrive(const QString &path);

/// The same for a file system's name, as `mount` gives it: "nfs4", "fuse.sshfs".
[[nodiscard]] bool isNetworkFileSystem(QByteArrayView type);

/// The system's part of isOnNetworkDrive(), for a path that exists.
[[nodiscard]] bool isMountedFromNetwork(const QString &existingPath);

} // namespace kiln
