#include "core/processors/texture/texture_looks.h"
#include "core/processors/texture/texture_processor.h"
#include "core/processors/texture/texture_settings.h"

namespace kiln {

ProcessorInfo TextureProcessor::declaration()
{
    QList<SettingSpec> settings = textureSettingSpecs();
    settings.append(
        {"shape", SettingSpec::Kind::Choice, "flat", Tr::tr("A cube map is made from a panorama."), {"flat", "cube"}});
    return {.name = u"texture"_s,
            .version = 3,
            .summary = Tr::tr("Turns an image into a texture that the device takes, with mipmaps."),
            .extensions = imageExtensions() << u"texture"_s,
            .maxBytesByExtension = {{"svg", 64'000'000}},
            .settings = withLooks(settings, textureLooks()),
            .findClash = findTextureClash,
            .maxSourceBytes = 2'000'000'000,
            .icon = u"texture"_s,
            .color = 0xe07a48};
}

} // namespace kiln
