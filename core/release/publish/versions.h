#pragma once

#include "core/project/project.h"
#include "core/release/publish/history.h"
#include "core/release/publish/publish_request.h"

// What can be done with published versions. None of it builds, and each waits for the channel's lock.
// The request names the channel, and says whether this is a dry run. Each first brings the channel up to its
// destination, if it has one, and changes nothing there.
namespace kiln {

struct VersionName
{
    QString channel;
    int number = 0; ///< Zero for the latest.
};

struct VersionList
{
    std::vector<History::Version> versions; ///< Newest first.
    QString destination;                    ///< Without one, the next two say nothing.
    int live = 0;                           ///< The latest there.
    bool awaitsDeploy = false;              ///< This copy has versions, notes or a pruning that it lacks.
    Diagnostics warnings;
};

[[nodiscard]] Result<VersionList> listVersions(const Project &project, const PublishRequest &request,
                                               const Monitor &monitor);

/// Adds a version with the packages of `origin`, each checked against its digest. From the same
/// channel that is a rollback, and from another a promotion. It keeps the channel's patches and copies.
[[nodiscard]] PublishReport reissueVersion(const Project &project, const VersionName &origin,
                                           const PublishRequest &request, const Monitor &monitor);

/// Gives a version the request's notes.
Result<void> annotateVersion(const Project &project, int number, const PublishRequest &request, const Monitor &monitor);

/// The versions that a pruning keeps: the latest, and those that either of these takes in.
struct Retention
{
    int newest = 0;
    int from = std::numeric_limits<int>::max();
};

struct Pruning
{
    QList<int> versions;
    QStringList files; ///< Names in the channel's folder.
    qint64 bytes = 0;
    Diagnostics warnings;
};

/// Drops the other versions, and deletes the packages, patches and compressed copies that
/// the manifest then no longer names. The manifest is replaced first, unless the disk has no room for it.
Result<Pruning> pruneVersions(const Project &project, Retention keep, const PublishRequest &request,
                              const Monitor &monitor);

/// "version 3 of beta"
[[nodiscard]] QString describeVersion(const VersionName &version);
/// "rollback to version 3", "promoted from version 3 of beta", or nothing.
[[nodiscard]] QString describeOrigin(const History::Version &version, const QString &channel);

} // namespace kiln
