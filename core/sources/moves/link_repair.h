#pragma once

#include "core/sources/steps/file_steps.h"
#include "core/sources/uses/catalog.h"

namespace kiln::editing {

/// The steps, to follow a move's renames, that keep the packages' symbolic links leading to their files.
[[nodiscard]] FileSteps planLinkRepairs(const Catalog &catalog, const Relocation &moved);

} // namespace kiln::editing
