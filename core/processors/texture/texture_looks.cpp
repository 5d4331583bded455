#include "core/processors/texture/texture_looks.h"

#include "core/formats/image/texture.h"

namespace kiln {
namespace {

QList<SettingLook::Choice> formatChoices()
{
    const QString files = Tr::tr("Image files"), exact = Tr::tr("Uncompressed"),
                  desktop = Tr::tr("Computers and consoles");
    QList<SettingLook::Choice> choices{
        {"auto", Tr::tr("The smallest that the device takes and that keeps the image's quality.")},
        {"png", Tr::tr("Exact, and every engine reads it."), files},
        {"webp", Tr::tr("A small download that every browser reads."), files},
        {"jpeg", Tr::tr("For photographs. It has no alpha."), files},
        {"rgba8", Tr::tr("Exact, at 32 bits a pixel. For pixel art and look-up tables."), exact},
        {"r16", Tr::tr("One channel of 16 bits. For heightmaps."), exact},
        {"rgba16f", Tr::tr("High dynamic range, at 64 bits a pixel. For skies and lighting."), exact},
        {"bc1", Tr::tr("Colour at 4 bits a pixel, with alpha that is on or off."), desktop},
        {"bc3", Tr::tr("Colour and smooth alpha at 8 bits a pixel, for older hardware."), desktop},
        {"bc4", Tr::tr("One channel at 4 bits a pixel. For masks and roughness."), desktop},
        {"bc5", Tr::tr("Two channels at 8 bits a pixel. For normal maps."), desktop},
        {"bc7", Tr::tr("The best colour and alpha at 8 bits a pixel."), desktop},
    };
    const QString phones = Tr::tr("Phones and tablets");
    const QString guidance = Tr::tr("%1 bits a pixel. Larger blocks are smaller, and blur more.");
    for (const TextureFormat &format : textureFormats()) {
        if (format.codec == TextureFormat::Codec::Astc) {
            const double bits = 128.0 / (format.block.width() * format.block.height());
            choices.append({format.name, guidance.arg(bits, 0, 'g', 2), phones});
        }
    }
    return choices;
}

} // namespace

QMap<QString, SettingLook> textureLooks()
{
    return {
        {"format", {.label = Tr::tr("Format"), .choices = formatChoices()}},
        {"formats", {.label = Tr::tr("Formats for auto"), .isRare = true}},
        {"minQuality", {.label = Tr::tr("Least quality"), .unit = Tr::tr("dB")}},
        {"container", {.label = Tr::tr("Container"), .isRare = true}},
        {"quality", {.label = Tr::tr("Effort"), .isRare = true}},
        {"usage",
         {.label = Tr::tr("Usage"),
          .choices = {{"auto", Tr::tr("Goes by the name and the pixels.")},
                      {"color", Tr::tr("What the eye sees, filtered in linear light.")},
                      {"normal", Tr::tr("Directions, which keep their length in mipmaps.")},
                      {"data", Tr::tr("Numbers, such as roughness or a mask, filtered as they are.")}}}},
        {"mipmaps", {.label = Tr::tr("Mipmaps")}},
        {"maxSize", {.label = Tr::tr("Longest side"), .unit = Tr::tr("px")}},
        {"powerOfTwo", {.label = Tr::tr("Powers of two"), .isRare = true}},
        {"wrap", {.label = Tr::tr("At the edges")}},
        {"flipY", {.label = Tr::tr("Bottom row first"), .isRare = true}},
        {"srgbFlag", {.label = Tr::tr("Mark as sRGB"), .isRare = true}},
        {"premultiply", {.label = Tr::tr("Premultiply alpha"), .isRare = true}},
        {"bleed", {.label = Tr::tr("Bleed colour"), .isRare = true}},
        {"alphaCoverage", {.label = Tr::tr("Alpha test"), .isRare = true}},
        {"zstd", {.label = Tr::tr("Zstandard"), .isRare = true}},
        {"shape", {.label = Tr::tr("Shape"), .isRare = true}},
    };
}

} // namespace kiln
