#pragma once

#include "core/processors/shader/link/module.h"

namespace kiln::shader {

/// Gives each block, texture and sampler one binding in all the stages, and each binding one of them. Stated bindings
/// stay wherever the target allows. Gives warnings about those that could not.
[[nodiscard]] Result<Diagnostics> linkBindings(Program &program, Target target);

} // namespace kiln::shader
