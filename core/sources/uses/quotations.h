#pragma once

#include "core/build/run/name.h"

namespace kiln::editing {

/// The quoted texts in a file that no processor knows, such as a game's script. None if it is binary, or over 1 MiB.
[[nodiscard]] Names findQuotations(const QString &file, qint64 size);

} // namespace kiln::editing
