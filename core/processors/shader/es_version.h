#pragma once

#include "core/processors/shader/link/module.h"

namespace kiln::shader {

/// The lowest version of GLSL ES that has all that the stages use: 300, which is WebGL 2's, 310 or 320.
[[nodiscard]] unsigned lowestEsVersion(const Program &program);

} // namespace kiln::shader
