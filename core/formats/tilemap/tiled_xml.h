#pragma once

#include "core/formats/tilemap/map_file.h"

namespace kiln::tilemap {

/// A .tmx, .tsx or .tx file, as Tiled would have saved it in JSON.
[[nodiscard]] Result<MapFile> readTiledXml(QByteArrayView bytes);

} // namespace kiln::tilemap
