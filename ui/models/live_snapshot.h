#pragma once

#include "core/workspace/session/snapshot.h"

namespace kiln {

/// One resource on one platform. It points into the LiveSnapshot that gave it.
struct PlatformRow
{
    const TargetSnapshot *target = nullptr;
    const ResourceRow *row = nullptr;
};

/// A snapshot, and the changes that a running build has made to its rows since. Copies are cheap,
/// and each may go to another thread.
struct LiveSnapshot
{
    using Batch = std::shared_ptr<const QList<RowChange>>;

    SnapshotPtr base = std::make_shared<Snapshot>();
    QList<Batch> batches; ///< Oldest first.

    /// The resource's latest row on each platform that has it.
    [[nodiscard]] QList<PlatformRow> rowsOf(const QString &package, quint64 resourceId) const;
};

/// Whether a platform builds a resource with other settings than the first platform does.
[[nodiscard]] bool hasOwnSettings(const Snapshot &snapshot, const PlatformRow &entry);

/// `packages/Core.source/ui/icon.png` as `ui/icon.png`.
[[nodiscard]] QStringView pathInPackage(QStringView source);
[[nodiscard]] QStringView fileNameOf(QStringView path);
/// Empty for a path with no slash.
[[nodiscard]] QStringView folderOf(QStringView path);

} // namespace kiln
