#pragma once

#include "core/base/result.h"

#include <QImage>

class QIODevice;

// Reads the files that artists save, recognised by content. Safe on any thread; needs no QGuiApplication.
// Errors name no file.
namespace kiln {

/// Larger images are refused from their header.
inline constexpr int maxImageSide = 16384;

enum class ImageFormat { Png, Jpeg, Tga, Bmp, Tiff, WebP, Svg, Psd, Krita, Xcf, Exr, Hdr };

struct ImageHeader
{
    ImageFormat format = ImageFormat::Png;
    QSize size; ///< As shown, after any EXIF rotation.
};

enum class ImageDepth {
    Bytes,    ///< Always Format_RGBA8888. Floating-point colour is clamped and encoded as sRGB.
    Original, ///< Format_RGBA8888, Format_RGBA64, or Format_RGBA32FPx4 in linear light, whichever loses nothing.
};

[[nodiscard]] std::optional<ImageFormat> recogniseImage(QByteArrayView bytes);

/// Reads no pixels. The device must be seekable.
[[nodiscard]] Result<ImageHeader> readImageHeader(QIODevice &device);
[[nodiscard]] Result<ImageHeader> probeImage(const QString &file);
[[nodiscard]] Result<QSize> probeImageSize(const QString &file);

/// The stored values, upright and with straight alpha. Gamma chunks and colour profiles are not applied.
[[nodiscard]] Result<QImage> decodeImage(QByteArrayView bytes, ImageDepth depth = ImageDepth::Bytes,
                                         Diagnostics *warnings = nullptr);

/// "PNG", "JPEG", "Krita"…
[[nodiscard]] QString imageFormatName(ImageFormat format);
/// The format that a file name's extension promises, whatever its letter case.
[[nodiscard]] std::optional<ImageFormat> imageFormatOfExtension(const QString &extension);
/// The extensions of every format, in lower case.
[[nodiscard]] QStringList imageExtensions();

} // namespace kiln
