#pragma once

#include "core/build/cache/cache_settings.h"

namespace kiln {
class ProjectContext;
struct BuildRequest;
} // namespace kiln

namespace kiln::preferences {

/// As the user saved it.
[[nodiscard]] CacheSettings sharedCache();
/// With a password, only the user may read the settings file from then on.
void setSharedCache(const CacheSettings &settings);
/// What builds go by: the saved settings, or the environment's where those say nothing.
[[nodiscard]] CacheSettings withEnvironment(CacheSettings saved);

/// Gives a build the user's trust and shared cache. The context keeps the cache between builds, so that
/// uploads go on.
void applyTo(BuildRequest &request, ProjectContext &context);

} // namespace kiln::preferences
