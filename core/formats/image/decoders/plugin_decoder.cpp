#include "core/formats/image/decoders/decoders.h"

#include <QColorSpace>
#include <QImageReader>

namespace kiln::decoders {
namespace {

void prepare(QImageReader &reader)
{
    // Kiln checks its own limit from the header. The XCF plug-in would take "no limit" for no memory at all.
    constexpr int megabytes = 16384;
    static std::once_flag once;
    std::call_once(once, [] { QImageReader::setAllocationLimit(megabytes); });
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
}

QImage::Format losslessFormat(const QImage &image)
{
    const QPixelFormat format = image.pixelFormat();
    if (format.typeInterpretation() == QPixelFormat::FloatingPoint)
        return QImage::Format_RGBA32FPx4;
    const bool deep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    return deep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888;
}

} // namespace

QSize pluginSize(QIODevice &device, const char *plugin)
{
    QImageReader reader(&device, plugin);
    prepare(reader);
    return reader.size();
}

Result<QImage> decodeWithPlugin(QByteArrayView bytes, const char *plugin)
{
    const auto device = openBytes(bytes);
    QImageReader reader(device.get(), plugin);
    prepare(reader);
    QImage image = reader.read();
    if (image.isNull())
        return damaged();
    image.setColorSpace({});
    if (image.format() == QImage::Format_RGBA16FPx4)
        image = widenHalves(image);
    image.convertTo(losslessFormat(image));
    if (image.isNull())
        return outOfMemory();
    return image;
}

} // namespace kiln::decoders
