#include "core/processors/texture/texture_settings.h"

#include "core/formats/image/resample.h"
#include "core/processors/texture/texture_looks.h"

#include <QJsonArray>

#include <bit>

namespace kiln {
namespace {

// In the order of their enumerations.
const QStringList qualityNames{"fast", "normal", "best"};
const QStringList usageNames{"color", "normal", "data"};
const QStringList wrapNames{"clamp", "repeat", "mirror"};

const QStringList usualFormats{"bc1", "bc4", "bc5", "bc7", "rgba8", "r16", "rgba16f"};

QStringList formatNames()
{
    QStringList names;
    for (const TextureFormat &format : textureFormats())
        names.append(format.name);
    return names;
}

bool fitsInDds(const TextureFormat &format)
{
    return format.isFile() || format.dxgi.linear != 0;
}

QList<TextureFormat> listedFormats(const QJsonObject &settings)
{
    QList<TextureFormat> formats;
    for (const QString &name : settings.contains("formats") ? toStringList(settings["formats"]) : usualFormats) {
        if (const TextureFormat *format = findTextureFormat(name))
            formats.append(*format);
    }
    return formats;
}

int nearestPowerOfTwo(int side)
{
    const int below = int(std::bit_floor(unsigned(side)));
    return side - below < 2 * below - side ? below : 2 * below;
}

} // namespace

QList<SettingSpec> textureSettingSpecs(const QJsonObject &defaults)
{
    using enum SettingSpec::Kind;
    QList<SettingSpec> specs{
        {"format", Choice, "auto",
         Tr::tr("How pixels are stored; auto takes the cheapest format that does not spoil them."),
         QStringList{"auto"} + formatNames()},
        {"formats", TextList, QJsonArray::fromStringList(usualFormats),
         Tr::tr("The formats that the device takes, for auto to choose from."), formatNames()},
        {"minQuality",
         Number,
         TextureSettings().minQuality,
         Tr::tr("The PSNR, in dB, below which auto moves to a better format, up to an exact one."),
         {},
         0,
         losslessPsnr},
        {"container",
         Choice,
         "ktx2",
         Tr::tr("The kind of file, for every format but png, webp and jpeg."),
         {"ktx2", "dds"}},
        {"quality", Choice, "normal", Tr::tr("How hard the encoder tries."), {"normal", "fast", "best"}},
        {"usage", Choice, "auto",
         Tr::tr("What the values mean; auto goes by the pixels and the end of the name, such as _n."),
         QStringList{"auto"} + usageNames},
        {"mipmaps", Boolean, true, Tr::tr("Adds every smaller level, down to one pixel.")},
        {"maxSize", Integer, {}, Tr::tr("Scales larger images down until no side is longer."), {}, 1, maxImageSide},
        {"powerOfTwo", Boolean, false, Tr::tr("Makes each side a power of two.")},
        {"wrap", TextList, QJsonArray{"clamp"},
         Tr::tr("What filters find beyond the edge: repeat for a tiling texture. Give two for across and down."),
         wrapNames},
        {"flipY", Boolean, false, Tr::tr("Stores the bottom row first.")},
        {"srgbFlag", Boolean, true,
         Tr::tr("Marks colour as sRGB. Turn it off for a loader that refuses such formats.")},
        {"premultiply", Boolean, false, Tr::tr("Multiplies colour by alpha.")},
        {"bleed", Boolean, true, Tr::tr("Spreads colour under clear pixels, so that edges have no fringe.")},
        {"alphaCoverage",
         Number,
         {},
         Tr::tr("The threshold of the game's alpha test, such as 0.5: as much passes it in every mipmap."),
         {},
         0,
         1},
        {"zstd", Boolean, false, Tr::tr("Compresses the levels of a KTX2 file with Zstandard.")},
    };
    // How a device stores pixels holds for every picture, whatever makes it.
    const QStringList forEveryPicture{"format", "formats", "minQuality", "container", "quality", "srgbFlag"};
    for (SettingSpec &spec : specs) {
        if (forEveryPicture.contains(spec.name))
            spec.follows = u"texture"_s;
        if (defaults.contains(spec.name))
            spec.defaultValue = defaults[spec.name];
    }
    return withLooks(specs, textureLooks());
}

QList<SettingSpec> someTextureSettingSpecs(const QStringList &names, const QJsonObject &defaults)
{
    QList<SettingSpec> specs = textureSettingSpecs(defaults);
    specs.removeIf([&](const SettingSpec &spec) { return spec.follows.isEmpty() && !names.contains(spec.name); });
    return specs;
}

std::optional<SettingClash> findTextureClash(const QJsonObject &values)
{
    const auto settings = TextureSettings::from(values);
    const bool isDds = settings.container == TextureSettings::Container::Dds;
    const QList<TextureFormat> listed = listedFormats(values);
    const auto hasBlocks = [](const auto &formats) {
        return std::ranges::any_of(formats, &TextureFormat::isCompressed);
    };
    if (listed.isEmpty())
        return SettingClash{{"formats"}, Tr::tr("\"formats\" is empty. List at least one, such as \"rgba8\".")};
    if (values["wrap"].toArray().size() > 2)
        return SettingClash{{"wrap"}, Tr::tr("\"wrap\" takes one value, or two: across and down.")};
    if (isDds && settings.format && !fitsInDds(*settings.format)) {
        return SettingClash{{"format", "container"},
                            Tr::tr("A DDS file cannot hold %1. Set \"container\" to \"ktx2\", or choose a BC format.")
                                .arg(settings.format->name)};
    }
    if (!settings.format && hasBlocks(listed) && !hasBlocks(settings.formats)) {
        return SettingClash{
            {"formats", "container"},
            Tr::tr("A DDS file cannot hold ASTC, which is what \"formats\" lists for this platform. Set "
                   "\"container\" to \"dds\" only for the platforms that take BC formats.")};
    }
    if (settings.isCube && settings.format && settings.format->isFile()) {
        return SettingClash{
            {"format", "shape"},
            Tr::tr("A cube map cannot be a %1 file. Set \"format\" to \"auto\" for it.").arg(settings.format->name)};
    }
    return std::nullopt;
}

TextureSettings TextureSettings::from(const QJsonObject &settings)
{
    TextureSettings result;
    if (const TextureFormat *format = findTextureFormat(settings["format"].toString()))
        result.format = *format;
    if (settings["container"].toString() == u"dds")
        result.container = Container::Dds;
    result.formats = listedFormats(settings);
    if (result.container == Container::Dds)
        result.formats.removeIf(std::not_fn(fitsInDds));
    if (const QStringList wraps = toStringList(settings["wrap"]); !wraps.isEmpty())
        result.wrapping = {Wrap(wrapNames.indexOf(wraps.first())), Wrap(wrapNames.indexOf(wraps.last()))};
    if (const qsizetype index = qualityNames.indexOf(settings["quality"].toString()); index >= 0)
        result.quality = blocks::Quality(index);
    if (const qsizetype index = usageNames.indexOf(settings["usage"].toString()); index >= 0)
        result.usage = ImageUsage(index);
    if (const double threshold = settings["alphaCoverage"].toDouble(); threshold > 0)
        result.alphaCoverage = float(threshold);
    result.minQuality = settings["minQuality"].toDouble(result.minQuality);
    result.isCube = settings["shape"].toString() == u"cube";
    // A cube's faces have one orientation in every API.
    result.flipY = settings["flipY"].toBool(result.flipY) && !result.isCube;
    result.srgbFlag = settings["srgbFlag"].toBool(result.srgbFlag);
    result.mipmaps = settings["mipmaps"].toBool(result.mipmaps);
    result.maxSize = settings["maxSize"].toInt(result.maxSize);
    result.powerOfTwo = settings["powerOfTwo"].toBool(result.powerOfTwo);
    result.premultiply = settings["premultiply"].toBool(result.premultiply);
    result.bleed = settings["bleed"].toBool(result.bleed);
    result.zstd = settings["zstd"].toBool(result.zstd);
    return result;
}

ImageUsage TextureSettings::usageOr(std::optional<ImageUsage> guessed) const
{
    // One or two channels cannot be colour, and have no sRGB form.
    const bool hasFewChannels = format && format->channels < 3;
    return usage.value_or(guessed.value_or(hasFewChannels ? ImageUsage::Data : ImageUsage::Color));
}

QSize TextureSettings::sizeFor(QSize imageSize) const
{
    if (!powerOfTwo)
        return fitWithin(imageSize, maxSize);
    const QSize fitted = fitWithin(imageSize, int(std::bit_floor(unsigned(maxSize))));
    return {nearestPowerOfTwo(fitted.width()), nearestPowerOfTwo(fitted.height())};
}

QString usageName(ImageUsage usage)
{
    return usageNames[int(usage)];
}

} // namespace kiln
