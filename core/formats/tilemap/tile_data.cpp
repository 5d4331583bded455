#include "core/formats/tilemap/tile_data.h"

#include <QJsonArray>
#include <QStringTokenizer>
#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>

namespace kiln::tilemap {
namespace {

using Tiles = std::vector<quint32>;

std::optional<Tiles> fromArray(const QJsonArray &array)
{
    Tiles tiles;
    tiles.reserve(size_t(array.size()));
    for (const auto &item : array) {
        const qint64 number = item.toInteger(-1);
        if (number != quint32(number))
            return std::nullopt;
        tiles.push_back(quint32(number));
    }
    return tiles;
}

std::optional<Tiles> fromCsv(QStringView text)
{
    Tiles tiles;
    text = text.trimmed();
    if (text.isEmpty())
        return tiles;
    for (const QStringView piece : text.chopped(text.endsWith(u',')).tokenize(u',')) {
        bool isNumber = false;
        tiles.push_back(piece.toUInt(&isNumber));
        if (!isNumber)
            return std::nullopt;
    }
    return tiles;
}

std::optional<Tiles> fromBytes(const QByteArray &bytes, const QString &compression, qint64 count)
{
    Tiles tiles(compression.isEmpty() ? size_t(bytes.size()) / 4 : size_t(count));
    size_t size = 4 * tiles.size();
    if (compression.isEmpty()) {
        std::copy_n(bytes.data(), size, reinterpret_cast<char *>(tiles.data()));
    } else if (compression == u"zstd") {
        size = ZSTD_decompress(tiles.data(), size, bytes.data(), size_t(bytes.size()));
        if (ZSTD_isError(size))
            return std::nullopt;
    } else {
        const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        const auto inflate = bytes.startsWith("\x1F\x8B") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
        if (!inflater
            || inflate(inflater.get(), bytes.data(), size_t(bytes.size()), tiles.data(), size, &size)
                   != LIBDEFLATE_SUCCESS)
            return std::nullopt;
    }
    tiles.resize(size / 4);
    for (quint32 &tile : tiles)
        tile = qFromLittleEndian(tile);
    return tiles;
}

} // namespace

Result<Tiles> decodeTiles(const QJsonObject &block, const QJsonObject &layer, qint64 &tilesLeft)
{
    const auto error = [&](const QString &message) { return makeError(message, {}, {block[lineKey].toInt(), 0}); };
    const QString name = layer["name"].toString();
    const double area = std::max(block["width"].toDouble(), 0.0) * std::max(block["height"].toDouble(), 0.0);
    if (area > double(tilesLeft))
        return error(Tr::tr("A map's layers may have %1 million tiles in all. Split it.").arg(maxTiles / 1'000'000));
    const auto count = qint64(area);
    tilesLeft -= count;

    const QJsonValue data = block["data"];
    auto tiles = data.isArray()                     ? fromArray(data.toArray())
                 : layer["encoding"] == u"base64"_s ? fromBytes(QByteArray::fromBase64(data.toString().toLatin1()),
                                                                layer["compression"].toString(), count)
                                                    : fromCsv(data.toString());
    if (!tiles)
        return error(Tr::tr("The tiles of the layer \"%1\" are damaged. Save the map again from Tiled.").arg(name));
    if (std::ssize(*tiles) != count) {
        return error(Tr::tr("The layer \"%1\" has %2 tiles where its size needs %3. Save the map again from Tiled.")
                         .arg(name, QString::number(tiles->size()), QString::number(count)));
    }
    return std::move(*tiles);
}

} // namespace kiln::tilemap
