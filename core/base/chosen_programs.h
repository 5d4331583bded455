#pragma once

#include <QString>

namespace kiln {

/// The Blender that the user chose in the window, which the command line takes too. Empty for none.
[[nodiscard]] QString preferredBlender();
void setPreferredBlender(const QString &file);

/// The name or the path by which to start it: KILN_BLENDER, the one preferred, or else "blender".
[[nodiscard]] QString blenderCommand();

} // namespace kiln
