#include "core/formats/tilemap/tile_data.h"
#include "core/formats/tilemap/tiled_classes.h"

using namespace kiln::tilemap;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArrayView bytes(data, qsizetype(size));
    (void)readLdtkFile(bytes);
    const auto file = readTiledFile(bytes);
    if (!file)
        return 0;
    const auto classes = TiledClasses::read(file->json["propertyTypes"].toArray());
    qint64 tilesLeft = 1 << 20;
    for (const QJsonValue layer : file->json["layers"].toArray()) {
        (void)decodeTiles(layer.toObject(), layer.toObject(), tilesLeft);
        (void)decodeTiles(layer["chunks"][0].toObject(), layer.toObject(), tilesLeft);
        if (classes)
            (void)classes->complete(layer["properties"].toArray(), layer["class"].toString());
    }
    return 0;
}
