#include "core/formats/image/image_reader.h"

// Apart from the decoders, so that a program can know these without loading any.
namespace kiln {
namespace {

struct FormatRow
{
    ImageFormat format;
    const char *name;
    const char *extensions;
};

constexpr std::array formatRows{
    FormatRow{ImageFormat::Png, "PNG", "png"},
    FormatRow{ImageFormat::Jpeg, "JPEG", "jpg jpeg"},
    FormatRow{ImageFormat::Tga, "TGA", "tga"},
    FormatRow{ImageFormat::Bmp, "BMP", "bmp"},
    FormatRow{ImageFormat::Tiff, "TIFF", "tif tiff"},
    FormatRow{ImageFormat::WebP, "WebP", "webp"},
    FormatRow{ImageFormat::Svg, "SVG", "svg"},
    FormatRow{ImageFormat::Psd, "PSD", "psd psb"},
    FormatRow{ImageFormat::Krita, "Krita", "kra"},
    FormatRow{ImageFormat::Xcf, "XCF", "xcf"},
    FormatRow{ImageFormat::Exr, "EXR", "exr"},
    FormatRow{ImageFormat::Hdr, "HDR", "hdr"},
    FormatRow{ImageFormat::Aseprite, "Aseprite", "aseprite ase"},
};

QStringList extensionsOf(const FormatRow &row)
{
    return QString(row.extensions).split(u' ');
}

} // namespace

QString imageFormatName(ImageFormat format)
{
    return std::ranges::find(formatRows, format, &FormatRow::format)->name;
}

std::optional<ImageFormat> imageFormatOfExtension(const QString &extension)
{
    for (const FormatRow &row : formatRows) {
        if (extensionsOf(row).contains(extension, Qt::CaseInsensitive))
            return row.format;
    }
    return std::nullopt;
}

QStringList imageExtensions()
{
    QStringList extensions;
    for (const FormatRow &row : formatRows) {
        if (row.format != ImageFormat::Aseprite)
            extensions += extensionsOf(row);
    }
    return extensions;
}

} // namespace kiln
