#pragma once

#include "core/release/publish/mirror.h"
#include "core/release/publish/review.h"

namespace kiln {

/// One package on its way to a channel.
struct StagedPackage
{
    PublishedPackage package;
    QString origin;                ///< The target folder or the earlier archive that it comes from.
    QString archive;               ///< Where its bytes are now. Empty on a dry run that has no need of them.
    QJsonObject entry;             ///< For the channel's manifest.
    std::vector<StagedFile> files; ///< What the channel lacks.
    QStringList patchOrigins;      ///< The packages that it has yet to get patches from.
    Diagnostics warnings;
    /// By compression: the stamp of the copy in the channel, when that was last found to give the package.
    QJsonObject checkedCopies;
};

/// The steps that a publish, a rollback and a promotion share. The channel is locked for as long as
/// this lives, and its manifest is replaced last and in one step. A dry run leaves the channel alone, but for
/// packages that it fetches from the destination.
class Release
{
public:
    /// Waits for the channel, and reads its history. Files are staged in `workFolder`.
    static Result<Release> begin(const Project &project, const PublishRequest &request, const Channel &channel,
                                 const QString &workFolder, const Monitor &monitor);

    /// Where the request does not say, adds as many patches and the same copies as the channel's last version has.
    void keepDownloads();
    /// Whether finish() will read the archives, to compress or to patch them.
    [[nodiscard]] bool readsArchives() const { return m_config.patches > 0 || !m_config.compression.isEmpty(); }

    /// Of a package in the channel's last version. Zero if it was not there.
    [[nodiscard]] qint64 sizeBefore(const QString &platform, const QString &package) const;

    /// Calls `work` with each number below `count`, on other threads, and meanwhile reports `progress`.
    Result<void> forEach(size_t count, const std::function<Result<void>(size_t)> &work,
                         const std::function<Progress()> &progress) const;

    /// Adds patches and compressed copies, and then a version if any package differs. `version` has
    /// only what it takes from its origin so far. The review lists no resources.
    Result<std::shared_ptr<Review>> finish(std::vector<StagedPackage> &staged, History::Version version,
                                           PublishReport &report);

private:
    Release(const Project &project, const PublishRequest &request, OpenChannel open, const Monitor &monitor);

    /// Downloads the earlier packages that patches and the review will read, and no others.
    Result<void> fetchWhatIsRead(const std::vector<StagedPackage> &staged, const History::Packages &after) const;
    Result<void> addDownloads(std::vector<StagedPackage> &staged) const;
    [[nodiscard]] bool isOnlyAtDestination(const QString &file, qint64 size) const;
    [[nodiscard]] bool hasSoundCopy(StagedPackage &staged, const QString &compression) const;
    [[nodiscard]] bool hasSoundPatch(const QJsonValue &patch) const;
    Result<void> addCompressedCopies(StagedPackage &staged) const;
    /// Drops the patches that are missing or damaged, and says which are to be made.
    void planPatches(StagedPackage &staged, const std::vector<History::Version> &earlier) const;
    Result<void> addPatches(StagedPackage &staged) const;
    [[nodiscard]] History::Packages merged(const std::vector<StagedPackage> &staged) const;
    [[nodiscard]] Diagnostics checkKeptPackages(const std::vector<StagedPackage> &staged,
                                                const History::Packages &after) const;
    [[nodiscard]] std::shared_ptr<Review> review(const std::vector<StagedPackage> &staged,
                                                 const History::Packages &after) const;
    [[nodiscard]] qint64 sizeOf(const QJsonObject &entry) const;
    [[nodiscard]] qint64 fullDownload(const QJsonObject &entry) const;

    const Project &m_project;
    const PublishRequest &m_request;
    OpenChannel m_open;
    const Monitor &m_monitor;
    PublishConfig m_config;
    QString m_workFolder;
    History::Packages m_before;
};

/// Runs a release's `steps`, and puts their failure or cancellation into the report.
[[nodiscard]] PublishReport reportOn(const Project &project, PublishReport report, const Monitor &monitor,
                                     const std::function<Result<void>(PublishReport &)> &steps);

} // namespace kiln
