#pragma once

#include "core/formats/blocks/block_codec.h"
#include "core/formats/image/image_reader.h"
#include "core/formats/image/pixels.h"
#include "core/formats/image/texture.h"
#include "core/project/processor_info.h"

namespace kiln {

/// The settings of every processor that writes textures, for its ProcessorInfo. `defaults` overrides theirs.
[[nodiscard]] QList<SettingSpec> textureSettingSpecs(const QJsonObject &defaults = {});
/// Of those, the ones that say what a device takes, which follow the `texture` section, and the ones named.
[[nodiscard]] QList<SettingSpec> someTextureSettingSpecs(const QStringList &names, const QJsonObject &defaults = {});
/// ProcessorInfo::findClash for them.
[[nodiscard]] std::optional<SettingClash> findTextureClash(const QJsonObject &settings);

/// Those settings' values. An empty optional stands for "auto" or "off".
struct TextureSettings
{
    enum class Container { Ktx2, Dds };

    std::optional<TextureFormat> format;
    QList<TextureFormat> formats; ///< What "auto" may choose, less those that the container cannot hold.
    double minQuality = 32;
    Container container = Container::Ktx2;
    blocks::Quality quality = blocks::Quality::Normal;
    std::optional<ImageUsage> usage;
    bool isCube = false;
    bool mipmaps = true;
    int maxSize = maxImageSide;
    bool powerOfTwo = false;
    Wrapping wrapping;
    bool flipY = false;
    bool srgbFlag = true;
    bool premultiply = false;
    bool bleed = true;
    std::optional<float> alphaCoverage;
    bool zstd = false;

    /// From ProcessContext::settings(). What a processor does not declare keeps its usual default.
    [[nodiscard]] static TextureSettings from(const QJsonObject &settings);

    /// `usage`, or else `guessed` or what the format leaves.
    [[nodiscard]] ImageUsage usageOr(std::optional<ImageUsage> guessed = {}) const;
    /// The size that an image is given, after `maxSize` and `powerOfTwo`.
    [[nodiscard]] QSize sizeFor(QSize imageSize) const;
};

/// As in the `usage` setting.
[[nodiscard]] QString usageName(ImageUsage usage);

} // namespace kiln
