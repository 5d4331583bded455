#include "core/formats/image/decoders/decoders.h"

#include <QIODevice>

#include <webp/demux.h>

// libwebp is used directly because Qt's plug-in refuses the very small files that flat pictures make.
namespace kiln::decoders {
namespace {

WebPData dataOf(QByteArrayView bytes)
{
    return {reinterpret_cast<const uint8_t *>(bytes.data()), size_t(bytes.size())};
}

/// An animation's first frame may cover only a part of the canvas.
bool decodeFirstFrame(const WebPData &data, QImage &image)
{
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    uint8_t *canvas = nullptr;
    int time = 0;
    if (!decoder || !WebPAnimDecoderGetNext(decoder.get(), &canvas, &time))
        return false;
    std::copy_n(canvas, image.sizeInBytes(), image.bits());
    return true;
}

} // namespace

QSize webpSize(QIODevice &device)
{
    const QByteArray start = device.read(64);
    const WebPData data = dataOf(start);
    QSize size;
    return WebPGetInfo(data.bytes, data.size, &size.rwidth(), &size.rheight()) ? size : QSize();
}

Result<QImage> decodeWebP(QByteArrayView bytes)
{
    const WebPData data = dataOf(bytes);
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK)
        return damaged();
    QImage image(features.width, features.height, QImage::Format_RGBA8888);
    if (image.isNull())
        return outOfMemory();
    if (features.has_animation ? !decodeFirstFrame(data, image)
                               : !WebPDecodeRGBAInto(data.bytes, data.size, image.bits(), size_t(image.sizeInBytes()),
                                                     int(image.bytesPerLine())))
        return damaged();
    return image;
}

QByteArray webpProfile(QByteArrayView bytes)
{
    const WebPData data = dataOf(bytes);
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(WebPDemux(&data), WebPDemuxDelete);
    WebPChunkIterator found;
    if (!demuxer || !WebPDemuxGetChunk(demuxer.get(), "ICCP", 1, &found))
        return {};
    const WebPData chunk = found.chunk;
    WebPDemuxReleaseChunkIterator(&found);
    return QByteArrayView(chunk.bytes, qsizetype(chunk.size)).toByteArray();
}

} // namespace kiln::decoders
