#pragma once

#include "core/engine/build_request.h"

namespace kiln {

struct PublishRequest
{
    /// Also chooses what is published. Platforms and packages left out keep their entries from the last version.
    BuildRequest build;
    QString channel; ///< These three override publish.json, unless empty.
    QString stagingFolder;
    QString publishFolder;
    bool saveConfig = false; ///< Writes those three to publish.json.
    bool dryRun = false;     ///< Builds, and says what would be published.
};

struct PublishedPackage
{
    QString name;
    QString platform;
    QString file; ///< `<sha256>.package`
    qint64 size = 0;
    int resources = 0;
    bool changed = false; ///< Since the channel's last version.
};

struct PublishReport
{
    BuildReport build; ///< Holds the diagnostics of publishing too.
    int version = 0;   ///< The channel's latest afterwards, or what it would be.
    bool isNewVersion = false;
    QString manifestFile; ///< Absolute.
    QList<PublishedPackage> packages;

    [[nodiscard]] bool succeeded() const { return build.succeeded(); }
};

} // namespace kiln
