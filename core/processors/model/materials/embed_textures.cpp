#include "core/formats/image/color_conversion.h"
#include "core/formats/image/containers/metadata.h"
#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/resample.h"
#include "core/formats/model/accessor_data.h"
#include "core/formats/model/accessors.h"
#include "core/formats/model/map_packing.h"
#include "core/formats/model/texture_slots.h"
#include "core/processors/model/materials/images.h"
#include "core/processors/model/materials/textures.h"
#include "core/processors/texture/texture_output.h"

#include <QBuffer>

namespace kiln::model {
namespace {

bool fitsIn(const QByteArray &bytes, int maxSize)
{
    QBuffer device;
    device.setData(bytes);
    device.open(QIODevice::ReadOnly);
    const auto header = readImageHeader(device);
    return header && std::max(header->size.width(), header->size.height()) <= maxSize;
}

/// What any glTF loader can take is not decoded, which would cost more than all the rest. A JPEG stays one, as a
/// smaller picture should not be a larger file.
Result<QByteArray> fitForGltf(const QByteArray &bytes, int maxSize, ImageUsage usage, bool flipsGreen)
{
    constexpr int jpegQuality = 92;
    // glTF takes every colour image for sRGB.
    const bool converts = usage == ImageUsage::Color && !hasPlainColor(bytes);
    if (const auto bare = withoutMetadata(bytes); bare && !flipsGreen && !converts && fitsIn(*bare, maxSize))
        return *bare;
    auto decoded = decodeImage(bytes);
    KILN_TRY(decoded);
    if (converts && recogniseImage(bytes) != ImageFormat::Exr)
        convertToPlainColor(*decoded, bytes);
    const QImage image =
        resizeImage(flipsGreen ? withGreenFlipped(*decoded) : *decoded, fitWithin(decoded->size(), maxSize), usage);

    QBuffer jpeg;
    const bool isJpeg = recogniseImage(bytes) == ImageFormat::Jpeg && image.save(&jpeg, "JPEG", jpegQuality);
    const auto bare = isJpeg ? withoutMetadata(jpeg.data()) : std::nullopt;
    return bare ? *bare : encodePng(image);
}

std::vector<ImageUsage> usagesOfImages(tinygltf::Model &model)
{
    std::vector<ImageUsage> usages(model.images.size(), ImageUsage::Color);
    for (tinygltf::Material &material : model.materials) {
        rewriteSlots(material, [&](const Slot &slot) {
            if (const int image = model.textures[slot.texture].source; image >= 0)
                usages[image] = slot.usage();
            return slot.texture;
        });
    }
    return usages;
}

/// The bytes to embed; none for a missing file.
Result<QByteArray> bytesToEmbed(const tinygltf::Model &model, int index, ImageUsage usage, ProcessContext &context)
{
    const tinygltf::Image &image = model.images[index];
    const int maxSize = context.settings()["maxSize"].toInt(maxImageSide);
    const bool flipsGreen = hasGreenDown(image, usage);
    if (image.bufferView >= 0) {
        const auto fitted = fitForGltf(viewBytes(model, image.bufferView).toByteArray(), maxSize, usage, flipsGreen);
        return fitted ? fitted : innerImageError(model, index, fitted.error());
    }

    const auto path = findImageFile(image, context);
    if (!path)
        return QByteArray();
    const auto bytes = context.read(*path);
    KILN_TRY(bytes);
    const int ownMaxSize = context.settingOf(*path, u"texture"_s, u"maxSize"_s).toInt(maxImageSide);
    const auto fitted = fitForGltf(*bytes, std::min(maxSize, ownMaxSize), usage, flipsGreen);
    return fitted ? fitted : fitted.error().inFile(*path);
}

/// Removes the rows that `isLost`, and gives each old row's new number, or -1.
template <typename Row, typename IsLost>
std::vector<int> removeLost(std::vector<Row> &rows, IsLost isLost)
{
    std::vector<int> numbers;
    int kept = 0;
    for (const Row &row : rows)
        numbers.push_back(isLost(row) ? -1 : kept++);
    std::erase_if(rows, isLost);
    return numbers;
}

void dropImagesWithoutData(tinygltf::Model &model)
{
    const auto images = removeLost(model.images, [](const tinygltf::Image &image) { return image.bufferView < 0; });
    for (tinygltf::Texture &texture : model.textures)
        texture.source = texture.source < 0 ? -1 : images[texture.source];
    const auto textures =
        removeLost(model.textures, [](const tinygltf::Texture &texture) { return texture.source < 0; });
    for (tinygltf::Material &material : model.materials)
        rewriteSlots(material, [&](const Slot &slot) { return textures[slot.texture]; });
}

} // namespace

Result<void> embedTextures(tinygltf::Model &model, ProcessContext &context)
{
    const auto unused = chooseTextureSources(model);
    KILN_TRY(unused);
    const std::vector<ImageUsage> usages = usagesOfImages(model);

    for (int i = 0; i < int(model.images.size()); ++i) {
        const auto bytes = unused->contains(i) ? QByteArray() : bytesToEmbed(model, i, usages[i], context);
        KILN_TRY(bytes);
        tinygltf::Image &image = model.images[i];
        image.uri.clear();
        image.bufferView = bytes->isEmpty() ? -1 : gltf::appendView(model, *bytes);
        image.mimeType = recogniseImage(*bytes) == ImageFormat::Jpeg ? "image/jpeg" : "image/png";
    }
    dropImagesWithoutData(model);
    KILN_TRY(packMaps(model));
    dropImagesWithoutData(model);
    return {};
}

} // namespace kiln::model
