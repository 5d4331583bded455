#pragma once

#include "core/imaging/pixels.h"

#include <optional>

namespace kiln {

/// The usage that a file's name announces, as in `wall_n.png` or `wall_orm_2k.png`, if any.
[[nodiscard]] std::optional<ImageUsage> usageOfName(const QString &path);

} // namespace kiln
