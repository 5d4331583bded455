#pragma once

#include "core/base/result.h"
#include "core/formats/map/map_file.h"

namespace kiln::worlds {

/// Hears of each face's texture, as it is typed.
using TextureVisitor = std::function<void(const Located &name, bool isQuoted)>;

/// Reads the Standard, Valve 220, Quake 2 and Quake 3 dialects, deciding face by face. It checks syntax
/// only. Errors have a position and no file.
[[nodiscard]] Result<MapFile> parseMap(QByteArrayView bytes, const TextureVisitor &visit = {});

} // namespace kiln::worlds
