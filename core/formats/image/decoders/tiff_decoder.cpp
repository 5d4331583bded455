#include "core/formats/image/decoders/decoders.h"
#include "core/formats/image/pixels.h"

#include <QFloat16>
#include <QIODevice>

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

/// How the samples of an RGB, CMYK or grey picture are cut into strips or tiles, and planes.
struct Layout
{
    explicit Layout(const Tiff &tiff)
        : size(storedSize(tiff)), bits(fieldOf<quint16>(tiff, TIFFTAG_BITSPERSAMPLE)),
          samples(fieldOf<quint16>(tiff, TIFFTAG_SAMPLESPERPIXEL)), tiled(TIFFIsTiled(tiff.get())),
          planar(fieldOf<quint16>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE)
    {
        const auto photometric = fieldOf<quint16>(tiff, TIFFTAG_PHOTOMETRIC);
        const auto kind = fieldOf<quint16>(tiff, TIFFTAG_SAMPLEFORMAT);
        isFloat = kind == SAMPLEFORMAT_IEEEFP;
        isSigned = kind == SAMPLEFORMAT_INT;
        hasInks = photometric == PHOTOMETRIC_SEPARATED && bits == 8 && samples == 4;
        if (isFloat ? bits == 16 || bits == 32 : bits == 8 || bits == 16)
            colors = photometric == PHOTOMETRIC_RGB || hasInks ? 3 : photometric == PHOTOMETRIC_MINISBLACK ? 1 : 0;
        const auto stripRows = std::min(fieldOf<quint32>(tiff, TIFFTAG_ROWSPERSTRIP), quint32(size.height()));
        piece = tiled ? QSize(int(fieldOf<quint32>(tiff, TIFFTAG_TILEWIDTH)),
                              int(fieldOf<quint32>(tiff, TIFFTAG_TILELENGTH)))
                      : QSize(size.width(), stripRows ? int(stripRows) : size.height());
    }

    /// libtiff's own conversion passes alpha through premultiplied bytes, which loses colour, and refuses floats. It
    /// is left with palettes, bitmaps and other colour models.
    [[nodiscard]] bool isPlain() const { return colors > 0 && samples >= colors; }

    QSize size;
    QSize piece;
    int bits;
    int samples;
    int colors = 0; ///< Zero for any other kind of picture.
    bool tiled;
    bool planar;
    bool hasInks = false; ///< Black then has the place of alpha.
    bool isFloat = false;
    bool isSigned = false;
};

template <typename Sample>
bool readPlane(const Tiff &tiff, const Layout &layout, int plane, QImage &image)
{
    const qint64 stride = layout.planar ? 1 : layout.samples;
    const int lastSample = layout.planar ? plane : std::min(layout.colors, layout.samples - 1);
    std::vector<Sample> buffer(size_t(stride * layout.piece.width() * layout.piece.height()));
    const auto bytes = tmsize_t(buffer.size() * sizeof(Sample));
    const auto pixels = pixelsOf<std::array<Sample, 4>>(image);
    const auto place = [&](QRect area) {
        for (int y = 0; y < area.height(); ++y) {
            for (int x = 0; x < area.width(); ++x) {
                const Sample *from = &buffer[size_t((y * layout.piece.width() + x) * stride)];
                auto &pixel = pixels[size_t((area.y() + y) * image.width() + area.x() + x)];
                for (int sample = plane; sample <= lastSample; ++sample, ++from) {
                    if (sample == layout.colors)
                        pixel[3] = *from;
                    else
                        std::fill_n(&pixel[size_t(sample)], 3 / layout.colors, *from);
                }
            }
        }
    };

    TIFF *file = tiff.get();
    for (int top = 0; top < image.height(); top += layout.piece.height()) {
        for (int left = 0; left < image.width(); left += layout.piece.width()) {
            const auto x = quint32(left), y = quint32(top);
            if ((layout.tiled
                     ? TIFFReadEncodedTile(file, TIFFComputeTile(file, x, y, 0, quint16(plane)), buffer.data(), bytes)
                     : TIFFReadEncodedStrip(file, TIFFComputeStrip(file, y, quint16(plane)), buffer.data(), bytes))
                < 0)
                return false;
            place(QRect({left, top}, layout.piece) & image.rect());
        }
    }
    return true;
}

bool isPremultiplied(const Tiff &tiff)
{
    quint16 count = 0, *kinds = nullptr;
    return TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds) && count > 0
           && kinds[0] == EXTRASAMPLE_ASSOCALPHA;
}

Result<QImage> decodeSamples(const Tiff &tiff, const Layout &layout)
{
    // Photoshop's limit, and far more than any program lets a tile hang over the edge.
    constexpr int maxSamples = 56, maxOverhang = 2048;
    const QSize overhang = layout.piece - layout.size;
    if (layout.piece.isEmpty() || std::max(overhang.width(), overhang.height()) > maxOverhang
        || layout.samples > maxSamples)
        return damaged();
    const bool deep = layout.bits == 16;
    using enum QImage::Format;
    const auto [straight, premultiplied, read] =
        layout.isFloat ? (deep ? std::tuple(Format_RGBA16FPx4, Format_RGBA16FPx4_Premultiplied, &readPlane<qfloat16>)
                               : std::tuple(Format_RGBA32FPx4, Format_RGBA32FPx4_Premultiplied, &readPlane<float>))
        : deep         ? std::tuple(Format_RGBA64, Format_RGBA64_Premultiplied, &readPlane<quint16>)
                       : std::tuple(Format_RGBA8888, Format_RGBA8888_Premultiplied, &readPlane<quint8>);
    QImage image(layout.size, layout.hasInks ? Format_CMYK8888 : isPremultiplied(tiff) ? premultiplied : straight);
    if (image.isNull())
        return outOfMemory();
    image.fill(Qt::white);

    const int planes = layout.planar ? std::min(layout.samples, layout.colors + 1) : 1;
    for (int plane = 0; plane < planes; ++plane) {
        if (!read(tiff, layout, plane, image))
            return damaged();
    }
    image.convertTo(straight);
    if (straight == Format_RGBA16FPx4)
        image = widenHalves(image);
    return upright(image, fieldOf<quint16>(tiff, TIFFTAG_ORIENTATION));
}

Result<QImage> decodeConverted(const Tiff &tiff, const Layout &layout)
{
    QImage image(layout.size, QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull())
        return outOfMemory();
    // Asked for its own orientation, libtiff leaves the rows as they are stored.
    const auto orientation = fieldOf<quint16>(tiff, TIFFTAG_ORIENTATION);
    if (!TIFFReadRGBAImageOriented(tiff.get(), quint32(image.width()), quint32(image.height()),
                                   reinterpret_cast<quint32 *>(image.bits()),
                                   orientation ? orientation : ORIENTATION_TOPLEFT, 1))
        return damaged();
    image.convertTo(QImage::Format_RGBA8888);
    return upright(image, orientation);
}

} // namespace

QSize tiffSize(QIODevice &device)
{
    const Tiff tiff = openTiff(device);
    const bool isTurned = fieldOf<quint16>(tiff, TIFFTAG_ORIENTATION) >= ORIENTATION_LEFTTOP;
    return isTurned ? storedSize(tiff).transposed() : storedSize(tiff);
}

Result<QImage> decodeTiff(QByteArrayView bytes)
{
    const auto device = openBytes(bytes);
    const Tiff tiff = openTiff(*device);
    if (!tiff)
        return damaged();
    const Layout layout(tiff);
    if (layout.isSigned || (layout.isFloat && !layout.isPlain()))
        return makeError(Tr::tr("its samples are signed integers, or floats of other than 16 or 32 bits"));
    return layout.isPlain() ? decodeSamples(tiff, layout) : decodeConverted(tiff, layout);
}

QByteArray tiffProfile(QByteArrayView bytes)
{
    const auto device = openBytes(bytes);
    const Tiff tiff = openTiff(*device);
    quint32 length = 0;
    const char *profile = nullptr;
    return tiff && TIFFGetField(tiff.get(), TIFFTAG_ICCPROFILE, &length, &profile) ? QByteArray(profile, length)
                                                                                   : QByteArray();
}

} // namespace kiln::decoders
