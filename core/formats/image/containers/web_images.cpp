#include "core/formats/image/containers/web_images.h"

#include <QBuffer>
#include <QImageWriter>
#include <QScopeGuard>

#include <webp/encode.h>

namespace kiln {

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

} // namespace kiln
