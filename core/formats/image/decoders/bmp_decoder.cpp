#include "core/formats/image/decoders/decoders.h"

#include <QtEndian>

namespace kiln::decoders {
namespace {

/// Qt leaves the missing rows of an uncompressed file unset, and calls that success.
bool isCutOff(QByteArrayView bytes, QSize size)
{
    constexpr quint32 os2HeaderSize = 12, runLength8 = 1, runLength4 = 2;
    const QByteArray header = bytes.first(std::min<qsizetype>(bytes.size(), 34)).toByteArray().leftJustified(34, '\0');
    const auto word = [&](int at) { return qFromLittleEndian<quint32>(header.data() + at); };
    const bool isOs2 = word(14) == os2HeaderSize;
    if (!isOs2 && (word(30) == runLength8 || word(30) == runLength4))
        return false;
    const qint64 rowBits = qint64(size.width()) * (word(isOs2 ? 24 : 28) & 0xffff);
    return word(10) + (rowBits + 31) / 32 * 4 * (size.height() - 1) + (rowBits + 7) / 8 > bytes.size();
}

} // namespace

QSize bmpSize(QIODevice &device)
{
    // Rows that run downwards make the height negative.
    const QSize size = pluginSize(device, "bmp");
    return {size.width(), std::abs(std::max(size.height(), -std::numeric_limits<int>::max()))};
}

Result<QImage> decodeBmp(QByteArrayView bytes)
{
    auto image = decodeWithPlugin(bytes, "bmp");
    if (image && isCutOff(bytes, image->size()))
        return endsEarly();
    return image;
}

} // namespace kiln::decoders
