#pragma once

#include "core/base/result.h"

#include <QImage>

#include <functional>

class QIODevice;

// Reads the files that artists save, recognised by content. Safe on any thread; needs no QGuiApplication.
// Errors name no file.
namespace kiln {

/// Larger images are refused from their header.
inline constexpr int maxImageSide = 16384;

enum class ImageFormat { Png, Jpeg, Tga, Bmp, Tiff, WebP, Svg, Psd, Krita, Xcf, Exr, Hdr, Aseprite };

struct ImageHeader
{
    ImageFormat format = ImageFormat::Png;
    QSize size; ///< As shown, after any EXIF rotation.
};

enum class ImageDepth {
    Bytes,    ///< Always Format_RGBA8888. Floating-point colour is clamped and encoded as sRGB.
    Original, ///< Format_RGBA8888, Format_RGBA64, or Format_RGBA32FPx4 in linear light, whichever loses nothing.
};

/// An SVG's only way to other files. Without it, links are errors and text has Kiln's own font.
struct ImageSurroundings
{
    std::function<Result<QByteArray>(const QString &relative)> read; ///< From the image's folder.
    std::function<QStringList()> fontFiles;                          ///< Asked only if there is text.
};

[[nodiscard]] std::optional<ImageFormat> recogniseImage(QByteArrayView bytes);

/// Reads no pixels. The device must be seekable.
[[nodiscard]] Result<ImageHeader> readImageHeader(QIODevice &device);
[[nodiscard]] Result<ImageHeader> probeImage(const QString &file);
[[nodiscard]] Result<QSize> probeImageSize(const QString &file);

/// The stored values, upright. If they are colour, convertToPlainColor() comes next.
[[nodiscard]] Result<QImage> decodeImage(QByteArrayView bytes, ImageDepth depth = ImageDepth::Bytes,
                                         Diagnostics *warnings = nullptr, const ImageSurroundings &surroundings = {});
/// The ICC profile that the file carries, if any.
[[nodiscard]] QByteArray colorProfileOf(QByteArrayView bytes);

/// "PNG", "JPEG", "Krita"…
[[nodiscard]] QString imageFormatName(ImageFormat format);
/// The format that a file name's extension promises, whatever its letter case.
[[nodiscard]] std::optional<ImageFormat> imageFormatOfExtension(const QString &extension);
/// The extensions of every format of single pictures, in lower case. Aseprite's are not among them.
[[nodiscard]] QStringList imageExtensions();

} // namespace kiln
