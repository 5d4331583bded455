#include "core/formats/image/decoders/decoders.h"
#include "core/formats/image/pixels.h"

#include <QIODevice>
#include <QtEndian>

namespace kiln::decoders {
namespace {

constexpr qsizetype pixelsOffset = 10, infoOffset = 14, depthOffset = 28, compressionOffset = 30, masksOffset = 54;

/// Zero past the end.
quint32 wordAt(QByteArrayView bytes, qsizetype offset)
{
    return offset + 4 <= bytes.size() ? qFromLittleEndian<quint32>(bytes.data() + offset) : 0;
}

/// Qt finds alpha only under the 108-byte header, and knows neither the 52- nor the 56-byte one. Photoshop writes the
/// latter, or else alpha in the spare byte of a plain 32-bit file. Empty if the file needs no other header.
QByteArray withLongHeader(QByteArrayView bytes)
{
    constexpr quint32 plainSize = 40, longSize = 108, noCompression = 0, masked = 3, maskedWithAlpha = 6;
    const quint32 size = wordAt(bytes, infoOffset), compression = wordAt(bytes, compressionOffset);
    const bool hasSpareByte = compression == noCompression && (wordAt(bytes, depthOffset) & 0xffff) == 32;
    if (size != 52 && size != 56 && !(size == plainSize && (hasSpareByte || compression == maskedWithAlpha)))
        return {};
    const qsizetype end = infoOffset + (compression == maskedWithAlpha ? 56 : size);
    QByteArray file = bytes.left(end).toByteArray().leftJustified(infoOffset + longSize, '\0');
    const auto setWord = [&](qsizetype offset, quint32 value) { qToLittleEndian(value, file.data() + offset); };
    setWord(pixelsOffset, wordAt(bytes, pixelsOffset) + quint32(file.size() - end));
    setWord(infoOffset, longSize);
    if (hasSpareByte || compression == maskedWithAlpha)
        setWord(compressionOffset, masked);
    if (hasSpareByte)
        file.replace(masksOffset, 16, QByteArray::fromHex("0000ff00 00ff0000 ff000000 000000ff"));
    return file.append(bytes.mid(end));
}

/// Qt leaves the missing rows of an uncompressed file unset, and calls that success.
bool isCutOff(QByteArrayView bytes, QSize size)
{
    constexpr quint32 os2HeaderSize = 12, runLength8 = 1, runLength4 = 2;
    const bool isOs2 = wordAt(bytes, infoOffset) == os2HeaderSize;
    const quint32 compression = wordAt(bytes, compressionOffset);
    if (!isOs2 && (compression == runLength8 || compression == runLength4))
        return false;
    const qint64 rowBits = qint64(size.width()) * (wordAt(bytes, isOs2 ? 24 : depthOffset) & 0xffff);
    return wordAt(bytes, pixelsOffset) + (rowBits + 31) / 32 * 4 * (size.height() - 1) + (rowBits + 7) / 8
           > bytes.size();
}

} // namespace

QSize bmpSize(QIODevice &device)
{
    const QByteArray mended = withLongHeader(device.peek(256));
    // Rows that run downwards make the height negative.
    const QSize size = mended.isEmpty() ? pluginSize(device, "bmp") : pluginSize(*openBytes(mended), "bmp");
    return {size.width(), std::abs(std::max(size.height(), -std::numeric_limits<int>::max()))};
}

Result<QImage> decodeBmp(QByteArrayView bytes)
{
    const QByteArray mended = withLongHeader(bytes);
    auto image = decodeWithPlugin(mended.isEmpty() ? bytes : QByteArrayView(mended), "bmp");
    KILN_TRY(image);
    if (isCutOff(bytes, image->size()))
        return endsEarly();
    // Most programs fill the spare byte with zeros.
    const auto isClear = [](const BytePixel &pixel) { return pixel[3] == 0; };
    if (wordAt(bytes, compressionOffset) == 0 && std::ranges::all_of(pixelsOf<BytePixel>(*image), isClear))
        makeOpaque(*image);
    return image;
}

QByteArray bmpProfile(QByteArrayView bytes)
{
    constexpr qsizetype spaceOffset = 70, profileOffset = 126, longestHeader = 124;
    if (wordAt(bytes, infoOffset) != longestHeader || bytes.mid(spaceOffset, 4) != "DEBM")
        return {};
    return bytes.mid(infoOffset + wordAt(bytes, profileOffset), wordAt(bytes, profileOffset + 4)).toByteArray();
}

} // namespace kiln::decoders
