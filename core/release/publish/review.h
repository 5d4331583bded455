#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace kiln {

struct Progress;

enum class Change : quint8 { Added, Changed, Removed, Unchanged };

struct ResourceReview
{
    Change change = Change::Changed;
    QString name;
    QString type;
    QStringList tags;
    qint64 sizeBefore = 0;
    qint64 size = 0;
    QString cause;
    QString pictureBefore; ///< The names of data files that hold a texture, if there are any.
    QString picture;

    /// `textures/brick.ps3.texture`
    [[nodiscard]] QString label() const { return (QStringList{name} + tags + QStringList{type}).join(u'.'); }
};

struct PackageReview
{
    Change change = Change::Unchanged;
    QString name;
    QString platform;
    qint64 sizeBefore = 0;
    qint64 size = 0;
    qint64 update = 0; ///< The download for a player who has the last version.
    bool isPatched = false;
    std::optional<qint64> budget;
    QString pathBefore; ///< Absolute: the last version's archive.
    QString path;       ///< Absolute: a target folder, or the archive that a rollback or a promotion takes.
    std::vector<ResourceReview> resources; ///< Only a dry run lists them.
};

/// What a player downloads, by the cheapest way on offer.
struct PlatformDownload
{
    QString platform;
    qint64 update = 0;  ///< With the last version.
    qint64 install = 0; ///< With nothing.
};

/// How a release differs from its channel's last version.
struct Review
{
    int previousVersion = 0;                 ///< Zero for a first release.
    QByteArray identity;                     ///< Of the packages before and after. See PublishRequest::reviewed.
    std::vector<PackageReview> packages;     ///< By platform, then by name.
    std::vector<PlatformDownload> downloads; ///< For the same platforms.
};

/// "added", in the user's language.
[[nodiscard]] QString changeLabel(Change change);
/// "+1.5 kB"
[[nodiscard]] QString formatGrowth(qint64 bytes);
/// "2 added, 1 removed; a patch of 1.2 kB; budget 50 MB", or as much of that as applies.
[[nodiscard]] QString describePackage(const PackageReview &package);
/// What a platform's players download, as a sentence.
[[nodiscard]] QString describeDownload(const Review &review, const PlatformDownload &download);
/// What to say of a channel's first version, which may be a mistake. `destination` may be empty.
[[nodiscard]] QString describeNewHistory(const QString &destination);
/// "Uploading to cdn:game, 1.5 MB of 20 MB", for that step or for downloading.
[[nodiscard]] QString describeTransfer(const Progress &progress);

} // namespace kiln
