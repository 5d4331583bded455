#include "core/formats/image/decoders/decoders.h"

#include <QIODevice>
#include <QtEndian>

namespace kiln::decoders {
namespace {

constexpr qsizetype channelsOffset = 12, heightOffset = 14, widthOffset = 18, depthOffset = 22, modeOffset = 24;

/// Zero past the end.
template <typename Number>
qsizetype numberAt(QByteArrayView bytes, qsizetype offset)
{
    const bool isInside = offset >= 0 && offset <= bytes.size() - qsizetype(sizeof(Number));
    return isInside ? qsizetype(std::min<quint64>(qFromBigEndian<Number>(bytes.data() + offset), 1ULL << 40)) : 0;
}

qsizetype resourcesOffset(QByteArrayView bytes)
{
    constexpr qsizetype headerSize = 26;
    return headerSize + 4 + numberAt<quint32>(bytes, headerSize);
}

QByteArrayView resource(QByteArrayView bytes, int number)
{
    const qsizetype start = resourcesOffset(bytes);
    for (QByteArrayView rest = bytes.mid(start + 4, numberAt<quint32>(bytes, start)); rest.size() >= 12;) {
        // The name and the data are each padded to an even length.
        const qsizetype lengthOffset = 6 + (numberAt<quint8>(rest, 6) + 2) / 2 * 2;
        const qsizetype length = numberAt<quint32>(rest, lengthOffset);
        if (numberAt<quint16>(rest, 4) == number)
            return rest.mid(lengthOffset + 4, length);
        rest = rest.mid(lengthOffset + 4 + length + length % 2);
    }
    return {};
}

/// Photoshop says so in its "version info" resource, and stores a blank picture instead.
bool lacksFlattenedPicture(QByteArrayView bytes)
{
    const QByteArrayView versionInfo = resource(bytes, 1057);
    return versionInfo.size() > 4 && versionInfo[4] == 0;
}

bool isGreyWithMoreChannels(QByteArrayView bytes)
{
    constexpr int grey = 1, duotone = 8;
    const qsizetype mode = numberAt<quint16>(bytes, modeOffset);
    return (mode == grey || mode == duotone) && numberAt<quint16>(bytes, channelsOffset) > 1;
}

/// The plug-in knows transparency only in RGB, so the flattened picture's grey is given to it three times.
QByteArray greyAsRgb(QByteArrayView bytes)
{
    constexpr quint16 rgbMode = 3;
    const bool isLarge = numberAt<quint16>(bytes, 4) == 2;
    const qsizetype layers = resourcesOffset(bytes) + 4 + numberAt<quint32>(bytes, resourcesOffset(bytes));
    const qsizetype picture =
        layers + (isLarge ? 8 + numberAt<quint64>(bytes, layers) : 4 + numberAt<quint32>(bytes, layers));
    const qsizetype channels = numberAt<quint16>(bytes, channelsOffset),
                    height = numberAt<quint32>(bytes, heightOffset);

    // With run lengths, a table of every row's size comes first.
    const qsizetype entrySize = numberAt<quint16>(bytes, picture) == 0 ? 0 : isLarge ? 4 : 2;
    const QByteArrayView table = bytes.mid(picture + 2, channels * height * entrySize);
    const QByteArrayView planes = bytes.mid(picture + 2 + table.size());
    qsizetype greySize =
        entrySize ? 0 : height * numberAt<quint32>(bytes, widthOffset) * numberAt<quint16>(bytes, depthOffset) / 8;
    for (qsizetype row = 0; entrySize && row < height; ++row)
        greySize += isLarge ? numberAt<quint32>(table, 4 * row) : numberAt<quint16>(table, 2 * row);

    QByteArray rgb = bytes.left(picture + 2).toByteArray();
    qToBigEndian(quint16(channels + 2), rgb.data() + channelsOffset);
    qToBigEndian(rgbMode, rgb.data() + modeOffset);
    rgb += table.left(height * entrySize).toByteArray().repeated(2).append(table);
    return rgb + planes.left(greySize).toByteArray().repeated(2).append(planes);
}

} // namespace

QSize psdSize(QIODevice &device)
{
    const QByteArray header = device.read(22).leftJustified(22, '\0');
    return {qFromBigEndian<qint32>(header.data() + 18), qFromBigEndian<qint32>(header.data() + 14)};
}

Result<QImage> decodePsd(QByteArrayView bytes)
{
    if (lacksFlattenedPicture(bytes))
        return makeError(Tr::tr("it holds only layers, and no flattened picture"));
    return isGreyWithMoreChannels(bytes) ? decodeWithPlugin(greyAsRgb(bytes), "psd") : decodeWithPlugin(bytes, "psd");
}

QByteArray psdProfile(QByteArrayView bytes)
{
    return resource(bytes, 1039).toByteArray();
}

} // namespace kiln::decoders
