#pragma once

#include "core/formats/blocks/block_codec.h"
#include "core/formats/image/image_reader.h"
#include "core/formats/image/pixels.h"
#include "core/formats/image/texture.h"
#include "core/project/processor_info.h"

namespace kiln {

/// The settings of every processor that writes textures, for its ProcessorInfo. `defaults` overrides theirs.
[[nodiscard]] QList<SettingSpec> textureSettingSpecs(const QJsonObject &defaults = {});

/// Those settings' values. An empty optional stands for "auto" or "off".
struct TextureSettings
{
    enum class Container { Ktx2, Dds };

    std::optional<TextureFormat> format;
    Container container = Container::Ktx2;
    blocks::Quality quality = blocks::Quality::Normal;
    std::optional<ImageUsage> usage;
    bool mipmaps = true;
    int maxSize = maxImageSide;
    bool powerOfTwo = false;
    bool premultiply = false;
    bool bleed = true;
    std::optional<float> alphaCoverage;
    bool zstd = false;

    /// From ProcessContext::settings(). What a processor does not declare keeps the default above.
    [[nodiscard]] static TextureSettings from(const QJsonObject &settings);

    /// The output's suffix: `ktx2`, or for the part "0", `0.ktx2`.
    [[nodiscard]] QString suffix(const QString &part = {}) const;
    /// The size that an image is given, after `maxSize` and `powerOfTwo`.
    [[nodiscard]] QSize sizeFor(QSize imageSize) const;
};

/// As in the `usage` setting.
[[nodiscard]] QString usageName(ImageUsage usage);

} // namespace kiln
