#pragma once

#include "core/build/run/process_context.h"

namespace kiln::model {

/// The source, a `.blend` file, as the GLB that the user's Blender makes of it: in the background, with factory
/// settings, and with the file's own scripts off. The build comes to depend on Blender, and on each image and library.
[[nodiscard]] Result<QByteArray> exportBlend(ProcessContext &context);

} // namespace kiln::model
