#pragma once

#include "core/imaging/image_reader.h"

// One pair of functions for each way of reading images; only image_reader.cpp calls them.
// A size is invalid if the header is damaged. A decoder is called only once the size is known to be within the
// limit, and its error is just the cause, in a few words, for the caller to put into a sentence.
namespace kiln::decoders {

[[nodiscard]] QSize pngSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodePng(QByteArrayView bytes);

[[nodiscard]] QSize jpegSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeJpeg(QByteArrayView bytes);

/// TGA has no signature, so this says whether the first bytes make sense as its header.
[[nodiscard]] bool looksLikeTga(QByteArrayView start);
[[nodiscard]] QSize tgaSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeTga(QByteArrayView bytes);

[[nodiscard]] QSize hdrSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeHdr(QByteArrayView bytes);

[[nodiscard]] QSize kritaSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeKrita(QByteArrayView bytes);

[[nodiscard]] bool looksLikeSvg(QByteArrayView start);
[[nodiscard]] QSize svgSize(QIODevice &device);
[[nodiscard]] Result<QImage> decodeSvg(QByteArrayView bytes, Diagnostics &warnings);

/// Through the Qt or KImageFormats plug-in of that name.
[[nodiscard]] QSize pluginSize(QIODevice &device, const char *plugin);
[[nodiscard]] Result<QImage> decodeWithPlugin(QByteArrayView bytes, const char *plugin);

/// These make up for what their plug-ins get wrong.
[[nodiscard]] Result<QImage> decodeBmp(QByteArrayView bytes);
[[nodiscard]] Result<QImage> decodeTiff(QByteArrayView bytes);
[[nodiscard]] Result<QImage> decodeXcf(QByteArrayView bytes);

/// A device that reads the bytes in place.
[[nodiscard]] std::unique_ptr<QIODevice> openBytes(QByteArrayView bytes);
[[nodiscard]] Diagnostic damaged();
[[nodiscard]] Diagnostic endsEarly();
[[nodiscard]] Diagnostic outOfMemory();

} // namespace kiln::decoders
