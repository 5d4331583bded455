#include "core/formats/image/decoders/decoders.h"

#include <QBuffer>
#include <QFloat16>
#include <QTransform>

namespace kiln::decoders {

QImage upright(const QImage &image, int orientation)
{
    const bool mirrorsX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrorsY = orientation == 3 || orientation == 4 || orientation == 5 || orientation == 8;
    const QImage mirrored = image.mirrored(mirrorsX, mirrorsY);
    return orientation >= 5 ? mirrored.transformed(QTransform().rotate(90)) : mirrored;
}

QImage widenHalves(const QImage &image)
{
    QImage floats(image.size(), QImage::Format_RGBA32FPx4);
    qFloatFromFloat16(reinterpret_cast<float *>(floats.bits()), reinterpret_cast<const qfloat16 *>(image.constBits()),
                      floats.sizeInBytes() / qsizetype(sizeof(float)));
    return floats;
}

std::unique_ptr<QIODevice> openBytes(QByteArrayView bytes)
{
    auto device = std::make_unique<QBuffer>();
    device->setData(QByteArray::fromRawData(bytes.data(), bytes.size()));
    device->open(QIODevice::ReadOnly);
    return device;
}

Diagnostic damaged()
{
    return makeError(Tr::tr("it is damaged, or uses a feature that is not supported"));
}

Diagnostic endsEarly()
{
    return makeError(Tr::tr("it ends too early"));
}

Diagnostic outOfMemory()
{
    return makeError(Tr::tr("there is not enough memory"));
}

} // namespace kiln::decoders
