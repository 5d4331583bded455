#pragma once

#include "core/sources/edits/edit_session.h"

// A platform's own copy of a generic file. Its settings file names the generic content that it was made from, so that
// the record follows it through renames and version control.
namespace kiln::editing {

/// Copies `brick.png` to `brick.<platform>.png`. Fails if anything has that name already.
[[nodiscard]] Result<Edit> planOverride(const Catalog &catalog, const QString &generic, const QString &platform);

/// Moves an override and its settings to the trash.
[[nodiscard]] Result<Edit> planOverrideRemoval(const Catalog &catalog, const QString &file);

/// Records that an override has caught up with the generic file as it is now.
[[nodiscard]] Result<Edit> planOverrideCatchUp(const Catalog &catalog, const QString &file);

/// What has become of the generic file since its override was made.
enum class Drift {
    None,
    Changed,   ///< Its content differs from the recorded one.
    SavedLater ///< Nothing is recorded, as for an override made by hand, and it is the newer file.
};

/// Both paths are absolute. `builtAt` is when the override was last built, in milliseconds since 1970, or zero.
/// Safe on any thread.
[[nodiscard]] Drift driftOf(const QString &file, const QString &generic, qint64 builtAt);

} // namespace kiln::editing
