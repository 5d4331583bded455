#include "core/processors/texture/texture_settings.h"

#include "core/formats/image/resample.h"

#include <bit>

namespace kiln {
namespace {

// In the order of their enumerations.
const QStringList qualityNames{"fast", "normal", "best"};
const QStringList usageNames{"color", "normal", "data"};

QStringList formatChoices()
{
    QStringList names{"auto"};
    for (const TextureFormat &format : textureFormats())
        names.append(format.name);
    return names;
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
        {"format", Choice, "auto", Tr::tr("How pixels are stored; auto goes by the usage and the alpha."),
         formatChoices()},
        {"container", Choice, "ktx2", Tr::tr("The kind of file, for every format but png."), {"ktx2", "dds"}},
        {"quality", Choice, "normal", Tr::tr("How hard the encoder tries."), {"normal", "fast", "best"}},
        {"usage", Choice, "auto", Tr::tr("What the values mean; auto goes by the end of the name, such as _n or _orm."),
         QStringList{"auto"} + usageNames},
        {"mipmaps", Boolean, true, Tr::tr("Adds every smaller level, down to one pixel.")},
        {"maxSize", Integer, {}, Tr::tr("Scales larger images down until no side is longer."), {}, 1, maxImageSide},
        {"powerOfTwo", Boolean, false, Tr::tr("Makes each side a power of two.")},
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
    const QStringList forEveryPicture{"format", "container", "quality"};
    for (SettingSpec &spec : specs) {
        if (forEveryPicture.contains(spec.name))
            spec.follows = u"texture"_s;
        if (defaults.contains(spec.name))
            spec.defaultValue = defaults[spec.name];
    }
    return specs;
}

TextureSettings TextureSettings::from(const QJsonObject &settings)
{
    TextureSettings result;
    if (const TextureFormat *format = findTextureFormat(settings["format"].toString()))
        result.format = *format;
    if (settings["container"].toString() == u"dds")
        result.container = Container::Dds;
    if (const qsizetype index = qualityNames.indexOf(settings["quality"].toString()); index >= 0)
        result.quality = blocks::Quality(index);
    if (const qsizetype index = usageNames.indexOf(settings["usage"].toString()); index >= 0)
        result.usage = ImageUsage(index);
    if (const double threshold = settings["alphaCoverage"].toDouble(); threshold > 0)
        result.alphaCoverage = float(threshold);
    result.mipmaps = settings["mipmaps"].toBool(result.mipmaps);
    result.maxSize = settings["maxSize"].toInt(result.maxSize);
    result.powerOfTwo = settings["powerOfTwo"].toBool(result.powerOfTwo);
    result.premultiply = settings["premultiply"].toBool(result.premultiply);
    result.bleed = settings["bleed"].toBool(result.bleed);
    result.zstd = settings["zstd"].toBool(result.zstd);
    return result;
}

QString TextureSettings::suffix(const QString &part) const
{
    const bool isPng = format && format->codec == TextureFormat::Codec::Png;
    const QString extension = isPng ? "png" : container == Container::Dds ? "dds" : "ktx2";
    return part.isEmpty() ? extension : part + u'.' + extension;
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
