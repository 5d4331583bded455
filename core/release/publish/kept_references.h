#pragma once

#include "core/base/diagnostic.h"

#include <map>

namespace kiln {

/// Packages that were built at different times may no longer fit together. Warns of each that uses a resource
/// which another lacks. `paths` has one platform's archives or target folders, by package name.
[[nodiscard]] Diagnostics checkReferencesBetween(const std::map<QString, QString> &paths, const QString &platform);

} // namespace kiln
