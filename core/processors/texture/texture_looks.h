#pragma once

#include "core/project/processor_info.h"

namespace kiln {

/// How the inspector shows textureSettingSpecs().
[[nodiscard]] QMap<QString, SettingLook> textureLooks();

} // namespace kiln
