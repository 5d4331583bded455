#include "core/formats/image/containers/web_images.h"

#include "core/formats/image/image_reader.h"

#include <QBuffer>
#include <QImageWriter>
#include <QScopeGuard>
#include <QtEndian>

#include <webp/encode.h>

namespace kiln {
namespace {

QByteArray barePng(QByteArrayView file)
{
    constexpr qsizetype signatureSize = 8, overhead = 12;
    QByteArray bare = file.left(signatureSize).toByteArray();
    for (QByteArrayView rest = file.mid(signatureSize); rest.size() >= overhead;) {
        const QByteArrayView chunk = rest.left(overhead + qFromBigEndian<quint32>(rest.data()));
        const QByteArrayView type = chunk.sliced(4, 4);
        if (type == "IHDR" || type == "PLTE" || type == "tRNS" || type == "IDAT" || type == "IEND")
            bare += chunk;
        if (type == "IEND")
            return bare;
        rest = rest.sliced(chunk.size());
    }
    return {};
}

/// The length of the coded data at the start of `rest`, in which 0xff is followed by zero or by a restart's number.
qsizetype scanLength(QByteArrayView rest)
{
    for (qsizetype at = rest.indexOf('\xff'); at >= 0 && at + 1 < rest.size(); at = rest.indexOf('\xff', at + 1)) {
        if (rest[at + 1] != 0 && (quint8(rest[at + 1]) & 0xf8) != 0xd0)
            return at;
    }
    return rest.size();
}

QByteArray bareJpeg(QByteArrayView file)
{
    enum Marker {
        Baseline = 0xc0,
        Progressive = 0xc2,
        Huffman = 0xc4,
        End = 0xd9,
        Scan = 0xda,
        Jfif = 0xe0,
        Adobe = 0xee
    };
    QByteArray bare = file.left(2).toByteArray();
    for (QByteArrayView rest = file.mid(2); rest.size() >= 2 && rest[0] == '\xff';) {
        const int marker = quint8(rest[1]);
        if (marker == End)
            return bare.append(rest.first(2));
        if (marker == 0xff || rest.size() < 4) {
            rest = rest.sliced(1);
            continue;
        }
        QByteArrayView segment = rest.left(2 + qFromBigEndian<quint16>(rest.data() + 2));
        if (marker == Scan)
            segment = rest.first(segment.size() + scanLength(rest.sliced(segment.size())));
        const bool isFrame = (marker & 0xf0) == Baseline && marker != Huffman;
        if (isFrame && (marker > Progressive || segment.size() < 10 || segment[4] != 8 || segment[9] > 3))
            return {};
        // These two say how colour is coded. JFIF's is longer where it has a thumbnail.
        constexpr qsizetype plainJfifSize = 18;
        if (marker < Jfif || marker == Adobe || (marker == Jfif && segment.size() == plainJfifSize))
            bare += segment;
        rest = rest.sliced(segment.size());
    }
    return {};
}

QByteArray bareWebP(QByteArrayView file)
{
    constexpr qsizetype headerSize = 12, overhead = 8;
    constexpr char alphaFlag = 0x10;
    QByteArray bare = file.left(headerSize).toByteArray();
    for (QByteArrayView rest = file.mid(headerSize); rest.size() > overhead;) {
        const qsizetype length = qFromLittleEndian<quint32>(rest.data() + 4);
        QByteArray chunk = rest.left(overhead + length + length % 2).toByteArray();
        rest = rest.sliced(chunk.size());
        if (chunk.startsWith("VP8X") && length > 0)
            chunk[overhead] &= alphaFlag;
        if (chunk.startsWith("VP8") || chunk.startsWith("ALPH"))
            bare += chunk;
        if (chunk.startsWith("VP8 ") || chunk.startsWith("VP8L")) {
            qToLittleEndian(quint32(bare.size() - overhead), bare.data() + 4);
            return bare;
        }
    }
    return {};
}

} // namespace

Result<QByteArray> encodeWebP(const QImage &image, std::optional<int> fidelity, blocks::Quality effort)
{
    if (std::max(image.width(), image.height()) > maxWebPSide)
        return makeError(
            Tr::tr("A WebP's sides are at most %1 pixels. Set \"maxSize\", or another format.").arg(maxWebPSide));
    // By effort: fast, normal, best.
    constexpr std::array lossyMethods{1, 4, 6}, losslessLevels{1, 4, 8};
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return makeError(Tr::tr("The WebP library is not the one that Kiln was built for. Install Kiln again."));
    const auto release = qScopeGuard([&] { WebPPictureFree(&picture); });
    if (fidelity) {
        config.quality = float(*fidelity);
        config.method = lossyMethods[size_t(effort)];
        config.use_sharp_yuv = effort != blocks::Quality::Fast;
    } else {
        WebPConfigLosslessPreset(&config, losslessLevels[size_t(effort)]);
    }
    config.exact = 1;

    QByteArray file;
    picture.use_argb = 1;
    picture.width = image.width();
    picture.height = image.height();
    picture.custom_ptr = &file;
    picture.writer = [](const uint8_t *data, size_t size, const WebPPicture *own) {
        static_cast<QByteArray *>(own->custom_ptr)->append(QByteArrayView(data, qsizetype(size)));
        return 1;
    };
    if (!WebPPictureImportRGBA(&picture, image.constBits(), int(image.bytesPerLine()))
        || !WebPEncode(&config, &picture))
        return makeError(Tr::tr("The image is too large for the WebP encoder. Set \"maxSize\", or another format."));
    return file;
}

Result<QByteArray> encodeJpeg(const QImage &image, int fidelity)
{
    // A view, which has none of the image's text, resolution or colour space.
    QImage opaque(image.constBits(), image.width(), image.height(), image.bytesPerLine(), QImage::Format_RGBX8888);
    constexpr int usualDotsPerMeter = 2835;
    opaque.setDotsPerMeterX(usualDotsPerMeter);
    opaque.setDotsPerMeterY(usualDotsPerMeter);
    QBuffer file;
    QImageWriter writer(&file, "jpeg");
    writer.setQuality(fidelity);
    writer.setOptimizedWrite(true);
    if (!writer.write(opaque))
        return makeError(Tr::tr("The JPEG cannot be written: %1.").arg(writer.errorString()));
    return file.data();
}

QByteArray bareImageFile(QByteArrayView file)
{
    const auto format = recogniseImage(file);
    return format == ImageFormat::Png    ? barePng(file)
           : format == ImageFormat::Jpeg ? bareJpeg(file)
           : format == ImageFormat::WebP ? bareWebP(file)
                                         : QByteArray();
}

} // namespace kiln
