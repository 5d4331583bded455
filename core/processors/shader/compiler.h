#pragma once

#include "core/build/run/process_context.h"
#include "core/processors/shader/stages.h"

namespace kiln::shader {

struct Module
{
    std::vector<quint32> spirv;
    QString code; ///< The source and all that it included, without comments.
};

/// Compiles one stage for Vulkan 1.0, with the context's `defines` and `includePaths`. The
/// compiler's messages, with their files and lines, are added to `messages`; one at least is an
/// error if there is no module.
[[nodiscard]] std::optional<Module> compile(const Unit &unit, ProcessContext &context, Diagnostics &messages);

} // namespace kiln::shader
