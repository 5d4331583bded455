#include "core/release/destination/destination.h"

#include "core/project/publish_config.h"
#include "core/release/destination/folder_destination.h"
#include "core/release/destination/rclone_destination.h"

#include <numeric>

namespace kiln {

std::unique_ptr<Destination> Destination::at(const QString &place, const Monitor &monitor)
{
    if (isRemotePlace(place))
        return std::make_unique<RcloneDestination>(place, monitor);
    return std::make_unique<FolderDestination>(place, monitor);
}

qint64 totalSize(const Destination::Files &files)
{
    return std::accumulate(files.begin(), files.end(), qint64(0));
}

QString addressOf(const QString &place, const QString &name)
{
    return place.endsWith(u':') || place.endsWith(u'/') ? place + name : place + u'/' + name;
}

} // namespace kiln
