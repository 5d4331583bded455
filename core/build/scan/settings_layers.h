#pragma once

#include "core/build/scan/source_package.h"

namespace kiln {

/// The type that a file's resource has on a platform: its pipeline entry's, or else its extension.
[[nodiscard]] QString resourceTypeOf(const Project &project, const ResourceName &name, int platform);

/// Puts a file's settings files over `settings`: each defaults.kiln from the package root down, the
/// sidecar of the generic file that it is a variant of, then its own. A broken one is the error.
Result<void> applySettingsFiles(QJsonObject &settings, const QString &section, const Project &project,
                                const SourcePackage &package, const SourceFile &file, int platform);

/// What a built-in's settings are for a file, through all layers.
[[nodiscard]] Result<QJsonObject> effectiveSettings(const ProcessorInfo &processor, const Project &project,
                                                    const SourcePackage &package, const SourceFile &file, int platform);

} // namespace kiln
