#include "core/imaging/decoders/decoders.h"

#include <QIODevice>
#include <QSysInfo>

#include <tiffio.h>

namespace kiln::decoders {
namespace {

using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

QIODevice &deviceOf(thandle_t handle)
{
    return *static_cast<QIODevice *>(handle);
}

Tiff openTiff(QIODevice &device)
{
    const auto read = [](thandle_t handle, void *data, tmsize_t size) -> tmsize_t {
        return deviceOf(handle).read(static_cast<char *>(data), size);
    };
    const auto seek = [](thandle_t handle, toff_t offset, int origin) -> toff_t {
        QIODevice &file = deviceOf(handle);
        const toff_t target = offset + toff_t(origin == SEEK_CUR ? file.pos() : origin == SEEK_END ? file.size() : 0);
        return target <= toff_t(file.size()) && file.seek(qint64(target)) ? target : toff_t(-1);
    };
    const auto write = [](thandle_t, void *, tmsize_t) -> tmsize_t { return -1; };
    const auto close = [](thandle_t) { return 0; };
    const auto size = [](thandle_t handle) { return toff_t(deviceOf(handle).size()); };
    // The caller explains a failure; the library would print to the terminal.
    const TIFFErrorHandlerExtR ignore = [](TIFF *, void *, const char *, const char *, va_list) { return 1; };
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(q_check_ptr(TIFFOpenOptionsAlloc()),
                                                                                   TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
    return {TIFFClientOpenExt("TIFF", "r", &device, read, write, seek, close, size, nullptr, nullptr, options.get()),
            TIFFClose};
}

template <typename Value>
Value fieldOf(const Tiff &tiff, quint32 tag)
{
    Value value = 0;
    return tiff && TIFFGetField(tiff.get(), tag, &value) ? value : 0;
}

QSize storedSize(const Tiff &tiff)
{
    return {int(fieldOf<quint32>(tiff, TIFFTAG_IMAGEWIDTH)), int(fieldOf<quint32>(tiff, TIFFTAG_IMAGELENGTH))};
}

bool isTurned(const Tiff &tiff)
{
    return fieldOf<quint16>(tiff, TIFFTAG_ORIENTATION) >= ORIENTATION_LEFTTOP;
}

/// libtiff's own converter knows every layout, but gives only 8 bits, multiplied by alpha.
Result<QImage> decodeAnyLayout(QByteArrayView bytes)
{
    static_assert(QSysInfo::ByteOrder == QSysInfo::LittleEndian, "libtiff packs red into a word's lowest byte");
    const auto device = openBytes(bytes);
    const Tiff tiff = openTiff(*device);
    if (!tiff || isTurned(tiff))
        return damaged();
    QImage image(storedSize(tiff), QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull())
        return outOfMemory();
    constexpr int stopOnError = 1;
    if (!TIFFReadRGBAImageOriented(tiff.get(), quint32(image.width()), quint32(image.height()),
                                   reinterpret_cast<quint32 *>(image.bits()), ORIENTATION_TOPLEFT, stopOnError))
        return damaged();
    return std::move(image).convertToFormat(QImage::Format_RGBA8888);
}

} // namespace

QSize tiffSize(QIODevice &device)
{
    const Tiff tiff = openTiff(device);
    return isTurned(tiff) ? storedSize(tiff).transposed() : storedSize(tiff);
}

Result<QImage> decodeTiff(QByteArrayView bytes)
{
    auto image = decodeWithPlugin(bytes, "tiff");
    return image ? std::move(image) : decodeAnyLayout(bytes);
}

} // namespace kiln::decoders
