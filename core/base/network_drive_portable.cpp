#include "core/base/network_drive.h"

#include <QFileInfo>
#include <QStorageInfo>

namespace kiln {

bool isMountedFromNetwork(const QString &existingPath)
{
    const QString path = QFileInfo(existingPath).canonicalFilePath();
    const QStorageInfo storage(path);
    // Windows names the server's own file system, but a share's device is its UNC path.
    const bool isShare = storage.device().startsWith(R"(\\)") && !storage.device().startsWith(R"(\\?\Volume)");
    return isShare || path.startsWith(u"//") || isNetworkFileSystem(storage.fileSystemType());
}

} // namespace kiln
