#pragma once

#include "core/build/run/file_view.h"
#include "core/processors/shader/link/module.h"

namespace kiln::shader {

/// Compiles one stage for Vulkan 1.0, with the settings `defines` and `includePaths`. The
/// compiler's messages, with their files and lines, are added to `messages`; one at least is an
/// error if there is no module.
[[nodiscard]] std::optional<Module> compile(const Unit &unit, FileView &files, Diagnostics &messages);

} // namespace kiln::shader
