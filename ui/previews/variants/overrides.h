#pragma once

#include "core/base/result.h"

// A platform's own copy of a generic file. Its settings file names the generic content that it was made from, so that
// the record follows it through renames and version control. Paths are absolute. Safe on any thread.
namespace kiln::previews {

/// What has become of the generic file since its override was made.
enum class Drift {
    None,
    Changed,   ///< Its content differs from the recorded one.
    SavedLater ///< Nothing is recorded, as for an override made by hand, and it is the newer file.
};

/// Copies `brick.png` to `brick.<platform>.png`, and gives that path. Fails if anything has that name already.
Result<QString> createOverride(const QString &generic, const QString &platform);

/// Moves the file and its settings to the trash. Where there is no trash it fails, and deletes nothing.
Result<void> removeOverride(const QString &file);

/// Records that the override has caught up with the generic file as it is now.
Result<void> markOverrideCurrent(const QString &file, const QString &generic);

/// `builtAt` is when the override was last built, in milliseconds since 1970, or zero.
[[nodiscard]] Drift driftOf(const QString &file, const QString &generic, qint64 builtAt);

} // namespace kiln::previews
