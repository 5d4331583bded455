#include "core/formats/image/decoders/decoders.h"

#include <QIODevice>
#include <QtEndian>

namespace kiln::decoders {
namespace {

/// Photoshop says so in its "version info" resource, and stores a blank picture instead.
bool lacksFlattenedPicture(QByteArrayView bytes)
{
    constexpr QByteArrayView versionInfo("8BIM\x04\x21");
    constexpr qsizetype flagOffset = 16;
    const qsizetype start = bytes.indexOf(versionInfo);
    return start >= 0 && start + flagOffset < bytes.size() && bytes[start + flagOffset] == 0;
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
    return decodeWithPlugin(bytes, "psd");
}

} // namespace kiln::decoders
