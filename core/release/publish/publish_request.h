#pragma once

#include "core/build/plan/build_request.h"

#include <memory>
#include <optional>

namespace kiln {

struct Review;

struct PublishRequest
{
    /// Also chooses what is published. Platforms and packages left out keep their entries from the last version.
    BuildRequest build;
    QString channel; ///< These three override publish.json, unless empty.
    QString stagingFolder;
    QString publishFolder;
    bool saveConfig = false; ///< Writes the choices, but for platforms and packages, to publish.json.
    bool dryRun = false;     ///< Builds, and says what would be published.

    std::optional<int> patches; ///< These two override publish.json, if set.
    std::optional<QStringList> compression;
    std::optional<QString> destination; ///< Overrides the channel's, if set. Empty for none.
    QString notes;
    /// Review::identity from a dry run. If given, nothing is published that differs from that review.
    QByteArray reviewed;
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
    QString destination;  ///< The channel's, if it has one.
    QList<PublishedPackage> packages;
    std::shared_ptr<const Review> review; ///< Null if it did not get that far.

    [[nodiscard]] bool succeeded() const { return build.succeeded(); }
};

} // namespace kiln
