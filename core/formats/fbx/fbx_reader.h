#pragma once

#include "core/formats/fbx/syntax/document.h"
#include "core/formats/model/assembly/imported.h"

namespace kiln::fbx {

/// Reads FBX 7, binary or ASCII, and evaluates its scene as FBX defines it. Equal bytes give equal models. Safe on
/// any thread.
[[nodiscard]] Result<model::Imported> readFbx(QByteArrayView bytes, const model::IsNormalMap &isNormalMap,
                                              size_t numberLimit = defaultNumberLimit);

} // namespace kiln::fbx
