#pragma once

#include "core/base/result.h"

#include <QJsonObject>

// Reads one file of Tiled's or LDtk's, and opens none that it names. Safe on any thread. Errors name no file.
namespace kiln::tilemap {

inline constexpr int maxDepth = 64;

/// Where a file names another.
struct Link
{
    enum class Kind {
        Part,  ///< A tileset, a template or a level, which may have links of its own.
        Image, ///< It is drawn.
        Other, ///< It means something only to the game or the editor, as a property's file does.
    };

    QString text;
    Position position; ///< Of its first letter.
    Kind kind = Kind::Part;
};

struct MapFile
{
    QJsonObject json; ///< As the editor's JSON format has it.
    QList<Link> links;
    bool isXml = false;
};

/// A tile layer or a chunk has its line under this key, until decodeTiles() has used it.
inline constexpr QLatin1StringView lineKey("@line");

/// A map, a tileset or a template, in XML or JSON. Tile data stays encoded, and absent keys stay absent.
[[nodiscard]] Result<MapFile> readTiledFile(QByteArrayView bytes);
/// A project or a separate level.
[[nodiscard]] Result<MapFile> readLdtkFile(QByteArrayView bytes);

} // namespace kiln::tilemap
