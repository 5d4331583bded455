#pragma once

#include "core/release/sizes/published.h"
#include "core/workspace/session/snapshot.h"

namespace kiln::sizes {

/// What one resource weighs in one package.
struct ResourceSize
{
    enum class Change : quint8 { Unknown, Same, Added, Resized, Removed };

    QString name;
    QString type;
    QStringList tags;
    QString source; ///< A path in the project. Empty for a removed one.
    qint64 size = 0;
    qint64 growth = 0;
    Change change = Change::Unknown; ///< Unknown if there is nothing to compare with.
    bool isUnused = false;
    int duplicates = -1; ///< Its index in SizeReport::duplicates, if it has one.
    QString packedInto;  ///< For a copy: the source of a resource that holds it too. See findCopies().

    [[nodiscard]] QString label() const;
    bool operator==(const ResourceSize &) const = default;
};

/// One package on one platform.
struct PackageSize
{
    QString name;
    QString platform;
    qint64 size = 0;     ///< The archive's, with headers, manifest and index. A budget is held against this.
    qint64 dataSize = 0; ///< The resources' alone.
    int count = 0;       ///< Of resources that are not removed.
    std::optional<qint64> growth;
    std::optional<qint64> budget;
    std::vector<ResourceSize> resources; ///< With those that were removed since.

    [[nodiscard]] bool isOverBudget() const { return budget && size > *budget; }
    bool operator==(const PackageSize &) const = default;
};

/// Where a resource is in a SizeReport.
struct Place
{
    int package = -1;
    int resource = -1;

    bool operator==(const Place &) const = default;
};

/// Resources with equal built bytes on one platform, in whichever packages.
struct Duplicates
{
    QString platform;
    qint64 size = 0; ///< Of each.
    std::vector<Place> places;

    [[nodiscard]] qint64 wasted() const { return size * (std::ssize(places) - 1); }
    bool operator==(const Duplicates &) const = default;
};

/// What is built weighs this much. Immutable once made, so safe on any thread.
struct SizeReport
{
    QString project;
    std::optional<PublishedVersion> since;
    QStringList platforms;
    std::vector<PackageSize> packages;  ///< By name, then by platform.
    std::vector<Duplicates> duplicates; ///< The most wasteful first.
    QMap<QString, quint32> typeColors;  ///< 0xRRGGBB, for every type in the report.
    int outdated = 0;                   ///< Sources whose latest state is not built.
    Diagnostics warnings;

    [[nodiscard]] const ResourceSize &at(Place place) const
    {
        return packages[place.package].resources[place.resource];
    }
    bool operator==(const SizeReport &) const = default;
};

struct SizeRequest
{
    QStringList platforms; ///< Empty for all.
    QStringList packages;  ///< Empty for all.
    std::optional<PublishedVersion> since;
    QSet<QString> unusedSources;
};

/// Weighs what is in the target folders, and reads the packages of `since`. The snapshot must have a project.
[[nodiscard]] SizeReport measureSizes(const Snapshot &snapshot, const SizeRequest &request);

/// The sources that nothing in the project refers to, reads or names. Reads the text of sources, so it is slow.
[[nodiscard]] Result<QSet<QString>> findUnusedSources(const SnapshotPtr &snapshot);

/// "64% of 50.0 MB" or "1.5 MB over 50.0 MB". Empty with no budget.
[[nodiscard]] QString describeBudget(const PackageSize &package);

} // namespace kiln::sizes
