#pragma once

#include "core/formats/image/image_reader.h"

// A pair of functions for each image format, private to this library.
// A size is invalid if the header is damaged. A decoder is called only once the size is known to be within the
// limit, and its error is just the cause, in a few words, for the caller to put into a sentence.
namespace kiln::decoders {

[[nodiscard]] QSize asepriteSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeAseprite(QByteArrayView bytes);
[[nodiscard]] QSize bmpSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeBmp(QByteArrayView bytes);
[[nodiscard]] QSize exrSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeExr(QByteArrayView bytes);
[[nodiscard]] QSize hdrSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeHdr(QByteArrayView bytes);
[[nodiscard]] QSize jpegSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeJpeg(QByteArrayView bytes);
[[nodiscard]] QSize kritaSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeKrita(QByteArrayView bytes);
[[nodiscard]] QSize pngSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodePng(QByteArrayView bytes);
[[nodiscard]] QSize psdSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodePsd(QByteArrayView bytes);
[[nodiscard]] QSize svgSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeSvg(QByteArrayView bytes, const ImageSurroundings &surroundings,
                                       Diagnostics &warnings);
[[nodiscard]] QSize tgaSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeTga(QByteArrayView bytes);
[[nodiscard]] QSize tiffSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeTiff(QByteArrayView bytes);
[[nodiscard]] QSize webpSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeWebP(QByteArrayView bytes);
[[nodiscard]] QSize xcfSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeXcf(QByteArrayView bytes);

/// These two formats have no signature.
[[nodiscard]] bool looksLikeTga(QByteArrayView start);
[[nodiscard]] bool looksLikeSvg(QByteArrayView start);

/// The ICC profile that a file carries, if any.
[[nodiscard]] QByteArray bmpProfile(QByteArrayView bytes);
[[nodiscard]] QByteArray jpegProfile(QByteArrayView bytes);
[[nodiscard]] QByteArray kritaProfile(QByteArrayView bytes);
[[nodiscard]] QByteArray pngProfile(QByteArrayView bytes);
[[nodiscard]] QByteArray psdProfile(QByteArrayView bytes);
[[nodiscard]] QByteArray tiffProfile(QByteArrayView bytes);
[[nodiscard]] QByteArray webpProfile(QByteArrayView bytes);
[[nodiscard]] QByteArray xcfProfile(QByteArrayView bytes);

/// Through the Qt or KImageFormats plug-in of that name.
[[nodiscard]] QSize pluginSize(QIODevice &device, const char *plugin);
[[nodiscard]] Result<QImage> decodeWithPlugin(QByteArrayView bytes, const char *plugin);

/// Undoes an orientation, from 1 to 8 as EXIF and TIFF number them.
[[nodiscard]] QImage upright(const QImage &image, int orientation);
/// Format_RGBA16FPx4 as Format_RGBA32FPx4, exactly. Qt's own conversion loses the colour under zero alpha.
[[nodiscard]] QImage widenHalves(const QImage &image);
/// A device that reads the bytes in place.
[[nodiscard]] std::unique_ptr<QIODevice> openBytes(QByteArrayView bytes);
[[nodiscard]] Diagnostic damaged();
[[nodiscard]] Diagnostic endsEarly();
[[nodiscard]] Diagnostic outOfMemory();

} // namespace kiln::decoders
