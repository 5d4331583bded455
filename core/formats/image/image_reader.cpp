#include "core/formats/image/image_reader.h"

#include "core/formats/aseprite/reader.h"
#include "core/formats/image/decoders/decoders.h"
#include "core/formats/image/pixels.h"

#include <QFile>

namespace kiln {
namespace {

using namespace std::string_view_literals;

/// Room for the licence comment that may stand before an SVG's root.
constexpr qsizetype recognisedLength = 8192;

struct FormatRow
{
    ImageFormat format;
    QSize (*size)(QIODevice &);
    Result<QImage> (*decode)(QByteArrayView); ///< Null for SVG, which needs more than its bytes.
    QByteArray (*profile)(QByteArrayView);
};

constexpr std::array formatRows{
    FormatRow{ImageFormat::Png, decoders::pngSize, decoders::decodePng, decoders::pngProfile},
    FormatRow{ImageFormat::Jpeg, decoders::jpegSize, decoders::decodeJpeg, decoders::jpegProfile},
    FormatRow{ImageFormat::Tga, decoders::tgaSize, decoders::decodeTga},
    FormatRow{ImageFormat::Bmp, decoders::bmpSize, decoders::decodeBmp, decoders::bmpProfile},
    FormatRow{ImageFormat::Tiff, decoders::tiffSize, decoders::decodeTiff, decoders::tiffProfile},
    FormatRow{ImageFormat::WebP, decoders::webpSize, decoders::decodeWebP, decoders::webpProfile},
    FormatRow{ImageFormat::Svg, decoders::svgSize, nullptr},
    FormatRow{ImageFormat::Psd, decoders::psdSize, decoders::decodePsd, decoders::psdProfile},
    FormatRow{ImageFormat::Krita, decoders::kritaSize, decoders::decodeKrita, decoders::kritaProfile},
    FormatRow{ImageFormat::Xcf, decoders::xcfSize, decoders::decodeXcf, decoders::xcfProfile},
    FormatRow{ImageFormat::Exr, decoders::exrSize, decoders::decodeExr},
    FormatRow{ImageFormat::Hdr, decoders::hdrSize, decoders::decodeHdr},
    FormatRow{ImageFormat::Aseprite, decoders::asepriteSize, decoders::decodeAseprite},
};

const FormatRow &rowOf(ImageFormat format)
{
    return *std::ranges::find(formatRows, format, &FormatRow::format);
}

QString remedyFor(ImageFormat format)
{
    switch (format) {
    case ImageFormat::Png:
        return Tr::tr("Export it again.");
    case ImageFormat::Psd:
        return Tr::tr("Save it with \"Maximize Compatibility\" on, or export a PNG beside it.");
    case ImageFormat::Svg:
        return Tr::tr("Mend that, or export a PNG beside it.");
    case ImageFormat::Krita:
    case ImageFormat::Xcf:
    case ImageFormat::Aseprite:
        return Tr::tr("Export a PNG beside it.");
    case ImageFormat::Exr:
    case ImageFormat::Hdr:
        return Tr::tr("Export it again as an EXR with one RGB or RGBA layer.");
    default:
        return Tr::tr("Export it as a PNG instead.");
    }
}

Diagnostic unreadable(ImageFormat format, const QString &cause, Position position = {})
{
    return makeError(
        Tr::tr("This %1 file cannot be read: %2. %3").arg(imageFormatName(format), cause, remedyFor(format)), {},
        position);
}

} // namespace

std::optional<ImageFormat> recogniseImage(QByteArrayView bytes)
{
    const QByteArrayView start = bytes.first(std::min(bytes.size(), recognisedLength));
    // It begins with its length, which may look like any signature.
    if (aseprite::canvasSize(start).isValid())
        return ImageFormat::Aseprite;
    static constexpr std::pair<std::string_view, ImageFormat> signatures[] = {
        {"\x89PNG"sv, ImageFormat::Png},  {"\xff\xd8\xff"sv, ImageFormat::Jpeg},
        {"BM"sv, ImageFormat::Bmp},       {"II*\0"sv, ImageFormat::Tiff},
        {"MM\0*"sv, ImageFormat::Tiff},   {"II+\0"sv, ImageFormat::Tiff},
        {"MM\0+"sv, ImageFormat::Tiff},   {"8BPS"sv, ImageFormat::Psd},
        {"gimp xcf"sv, ImageFormat::Xcf}, {"v/1\x01"sv, ImageFormat::Exr},
        {"#?"sv, ImageFormat::Hdr},
    };
    for (const auto &[signature, format] : signatures) {
        if (start.startsWith(signature))
            return format;
    }
    if (start.startsWith("RIFF") && start.indexOf("WEBP") == 8)
        return ImageFormat::WebP;
    if (start.startsWith("PK") && start.contains("mimetype"))
        return ImageFormat::Krita;
    if (decoders::looksLikeTga(start))
        return ImageFormat::Tga;
    if (decoders::looksLikeSvg(start))
        return ImageFormat::Svg;
    return std::nullopt;
}

Result<ImageHeader> readImageHeader(QIODevice &device)
{
    const QByteArray start = device.peek(recognisedLength);
    if (start.isEmpty())
        return makeError(Tr::tr("The file is empty. Export the image again."));
    const auto format = recogniseImage(start);
    if (!format) {
        return makeError(Tr::tr("This is not an image that Kiln reads. Export it as PNG, JPEG, TGA, BMP, TIFF, WebP, "
                                "SVG, PSD, Krita, XCF, EXR or HDR."));
    }
    const QSize size = rowOf(*format).size(device);
    if (size.isEmpty())
        return unreadable(*format,
                          Tr::tr("its header is damaged, gives no size, or is of a kind that is not supported"));
    if (size.width() > maxImageSide || size.height() > maxImageSide) {
        return makeError(Tr::tr("The image is %1×%2 pixels, and the limit is %3×%3. Scale it down, or split it.")
                             .arg(size.width())
                             .arg(size.height())
                             .arg(maxImageSide));
    }
    return ImageHeader{*format, size};
}

Result<ImageHeader> probeImage(const QString &file)
{
    QFile device(file);
    if (!device.open(QIODevice::ReadOnly))
        return makeError(Tr::tr("The image cannot be opened: %1.").arg(device.errorString()));
    return readImageHeader(device);
}

Result<QSize> probeImageSize(const QString &file)
{
    const auto header = probeImage(file);
    KILN_TRY(header);
    return header->size;
}

Result<QImage> decodeImage(QByteArrayView bytes, ImageDepth depth, Diagnostics *warnings,
                           const ImageSurroundings &surroundings)
{
    const auto header = readImageHeader(*decoders::openBytes(bytes));
    KILN_TRY(header);

    Diagnostics unheard;
    auto image = header->format == ImageFormat::Svg
                     ? decoders::decodeSvg(bytes, surroundings, warnings ? *warnings : unheard)
                     : rowOf(header->format).decode(bytes);
    if (!image)
        return unreadable(header->format, image.error().message, image.error().position);
    return depth == ImageDepth::Bytes ? toBytePixels(*image, ImageUsage::Color) : std::move(*image);
}

QByteArray colorProfileOf(QByteArrayView bytes)
{
    const auto format = recogniseImage(bytes);
    return format && rowOf(*format).profile ? rowOf(*format).profile(bytes) : QByteArray();
}

} // namespace kiln
