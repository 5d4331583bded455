#pragma once

#include "core/build/cache/cache_settings.h"

namespace kiln {
class ProjectContext;
struct BuildRequest;
} // namespace kiln

namespace kiln::preferences {

/// Gives the keychain a moment to answer, so that the first build has the password. Call it before there is a window.
void unlockSharedCache();
/// As the user saved it.
[[nodiscard]] CacheSettings sharedCache();
/// The password or the token goes to CacheSecret, and never into the settings file.
void setSharedCache(const CacheSettings &settings);
/// What builds go by: the saved settings, or the environment's where those say nothing.
[[nodiscard]] CacheSettings withEnvironment(CacheSettings saved);

/// Gives a build the user's trust and shared cache. The context keeps the cache between builds, so that
/// uploads go on.
void applyTo(BuildRequest &request, ProjectContext &context);

} // namespace kiln::preferences
