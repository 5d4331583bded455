#pragma once

#include "core/formats/tilemap/map_file.h"

#include <vector>

namespace kiln::tilemap {

/// In all the layers of one Tiled map.
inline constexpr qint64 maxTiles = 32'000'000;
/// The bits above these in a tile's number flip and turn it.
inline constexpr quint32 tileIdMask = 0x0FFF'FFFF;

/// The numbers in the "data" of `block`, which is the Tiled tile layer `layer` or one of its chunks, in any encoding.
/// Their count is taken from `tilesLeft` before anything is unpacked. The error has the block's line.
[[nodiscard]] Result<std::vector<quint32>> decodeTiles(const QJsonObject &block, const QJsonObject &layer,
                                                       qint64 &tilesLeft);

} // namespace kiln::tilemap
