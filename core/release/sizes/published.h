#pragma once

#include "core/project/project.h"

#include <QDateTime>

#include <map>

namespace kiln::sizes {

/// One version of one channel.
struct PublishedVersion
{
    QString channel;
    int number = 0;
    QDateTime time;
    /// Absolute paths, by package and platform.
    std::map<std::pair<QString, QString>, QString> files;

    bool operator==(const PublishedVersion &) const = default;
};

/// Where to look for versions. What is empty comes from publish.json.
struct ChannelChoice
{
    QString channel;
    QString publishFolder;
};

/// Nothing if the channel has no history.
[[nodiscard]] Result<std::optional<PublishedVersion>> findLatestVersion(const Project &project,
                                                                        const ChannelChoice &choice);
/// Zero stands for the latest. The error says which versions there are.
[[nodiscard]] Result<PublishedVersion> findVersion(const Project &project, const ChannelChoice &choice, int number);
/// The versions of every channel that can be read: the project's own channel first, and the newest first in each.
[[nodiscard]] QList<PublishedVersion> readAllVersions(const Project &project);

} // namespace kiln::sizes
