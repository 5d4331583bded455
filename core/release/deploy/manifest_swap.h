#pragma once

#include "core/release/publish/mirror.h"

namespace kiln {

enum class Swap { Done, Overtaken };

/// Replaces the destination's manifest if that still is the one that the mirror saw, and `needed` are there.
///
/// rclone has no conditional write, so this uploads a draft, deletes everyone else's drafts, compares the manifest, and
/// renames its draft onto it. Of two that race, the later to list sees the other's draft or its result. Either it
/// deletes that draft, whose renaming then fails, or it finds the manifest changed. A killed deploy blocks nobody.
Result<Swap> swapManifest(const Mirror &mirror, const QString &manifestName, const History &history,
                          const QStringList &needed);

/// After being overtaken in a try that took `tookMs`: waits a random while, and then for a draft that is there to be
/// used. Otherwise two deploys could go on deleting each other's.
void giveWay(Destination &destination, qint64 tookMs, const Monitor &monitor);

/// A name at a destination that is Kiln's own, and that no manifest has: "draft" or "upload", and a number.
[[nodiscard]] QString workName(const QString &kind, quint64 number);
/// Whether it is an upload's work folder or temporary file.
[[nodiscard]] bool isUnfinishedUpload(const QString &name);

} // namespace kiln
