#include "core/formats/model/map_packing.h"

#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/image_reader.h"
#include "core/formats/image/resample.h"
#include "core/formats/model/accessor_data.h"
#include "core/formats/model/accessors.h"
#include "core/formats/model/texture_slots.h"

namespace kiln::model {
namespace {

/// Makes an RGBA pixel from those of two maps. A map that is absent is white.
using Mixer = void (*)(uchar *first, const uchar *second);

void roughnessAndMetal(uchar *roughness, const uchar *metal)
{
    roughness[0] = roughness[3] = 255;
    roughness[2] = metal[2];
}

/// The mask is grey and opaque, or is a picture whose alpha counts.
template <int Channel>
void colorAndOpacity(uchar *color, const uchar *mask)
{
    color[3] = mask[Channel];
}

bool hasAlpha(const QImage &image)
{
    const std::span bytes(image.constBits(), size_t(image.sizeInBytes()));
    for (size_t i = 3; i < bytes.size(); i += 4) {
        if (bytes[i] != 255)
            return true;
    }
    return false;
}

std::set<int> imagesInUse(tinygltf::Model &model)
{
    std::set<int> images;
    for (tinygltf::Material &material : model.materials) {
        rewriteSlots(material, [&](const Slot &slot) {
            images.insert(model.textures[slot.texture].source);
            return slot.texture;
        });
    }
    return images;
}

class Packer
{
public:
    explicit Packer(tinygltf::Model &model) : m_model(model) {}

    Result<void> pack(tinygltf::Material &material)
    {
        m_slots.clear();
        rewriteSlots(material, [&](const Slot &slot) { return (m_slots[slot.name] = slot).texture; });
        tinygltf::PbrMetallicRoughness &pbr = material.pbrMetallicRoughness;
        if (!m_slots.contains("metallicRoughness") && agree("roughness", "metallic")) {
            pbr.roughnessFactor = m_slots.contains("roughness") ? 1 : pbr.roughnessFactor;
            pbr.metallicFactor = m_slots.contains("metallic") ? 1 : pbr.metallicFactor;
            KILN_TRY(fill(pbr.metallicRoughnessTexture, "roughness", "metallic"));
            forget(material, {"roughnessTexture", "metallicTexture"});
        }
        if (m_slots.contains("opacity") && agree("baseColor", "opacity")) {
            KILN_TRY(fill(pbr.baseColorTexture, "baseColor", "opacity"));
            material.alphaMode = "BLEND";
            forget(material, {"opacityTexture"});
        }
        return {};
    }

private:
    /// Whether there is at least one of those slots, and they are sampled alike.
    [[nodiscard]] bool agree(const std::string &first, const std::string &second) const
    {
        if (m_slots.contains(first) && m_slots.contains(second))
            return m_slots.at(first).options == m_slots.at(second).options;
        return m_slots.contains(first) || m_slots.contains(second);
    }

    static void forget(tinygltf::Material &material, std::initializer_list<const char *> names)
    {
        if (!material.extras.Has("kiln"))
            return;
        for (const char *name : names)
            kilnExtras(material).erase(name);
        if (kilnExtras(material).empty())
            asObject(material.extras).erase("kiln");
        if (asObject(material.extras).empty())
            material.extras = {};
    }

    [[nodiscard]] int imageOf(const std::string &slot) const
    {
        return m_slots.contains(slot) ? m_model.textures[m_slots.at(slot).texture].source : -1;
    }

    [[nodiscard]] Result<QImage> pixelsOf(int image) const
    {
        if (image >= 0)
            return decodeImage(viewBytes(m_model, m_model.images[image].bufferView));
        QImage white(1, 1, QImage::Format_RGBA8888);
        white.fill(Qt::white);
        return white;
    }

    Result<int> mixed(int firstImage, int secondImage, bool isColor)
    {
        const auto first = pixelsOf(firstImage);
        KILN_TRY(first);
        const auto second = pixelsOf(secondImage);
        KILN_TRY(second);
        const Mixer mix = !isColor ? roughnessAndMetal : hasAlpha(*second) ? colorAndOpacity<3> : colorAndOpacity<1>;
        const QSize size = first->size().expandedTo(second->size());
        QImage packed = resizeImage(*first, size, isColor ? ImageUsage::Color : ImageUsage::Data);
        const QImage other = resizeImage(*second, size, ImageUsage::Data);
        uchar *pixels = packed.bits();
        for (qsizetype at = 0; at < packed.sizeInBytes(); at += 4)
            mix(pixels + at, other.constBits() + at);

        tinygltf::Image &image = m_model.images.emplace_back();
        image.bufferView = gltf::appendView(m_model, encodePng(packed));
        image.mimeType = "image/png";
        return int(m_model.images.size()) - 1;
    }

    Result<void> fill(tinygltf::TextureInfo &info, const std::string &first, const std::string &second)
    {
        const std::tuple key(imageOf(first), imageOf(second), first == "baseColor");
        // One image in both slots is packed already.
        if (!m_images.contains(key)) {
            const auto image = imageOf(first) == imageOf(second)
                                   ? imageOf(first)
                                   : mixed(imageOf(first), imageOf(second), std::get<bool>(key));
            KILN_TRY(image);
            m_images[key] = *image;
        }
        const Slot &slot = m_slots.at(m_slots.contains(first) ? first : second);
        const Value options(slot.options);
        info.index = int(m_model.textures.size());
        info.texCoord = integerOf(options, "texCoord", 0);
        info.extensions = memberOf(options, "extensions").Get<Value::Object>();
        tinygltf::Texture texture = m_model.textures[slot.texture];
        texture.source = m_images[key];
        m_model.textures.push_back(std::move(texture));
        return {};
    }

    tinygltf::Model &m_model;
    std::map<std::string, Slot> m_slots;
    std::map<std::tuple<int, int, bool>, int> m_images;
};

} // namespace

Result<void> packMaps(tinygltf::Model &model)
{
    const std::set<int> before = imagesInUse(model);
    Packer packer(model);
    for (tinygltf::Material &material : model.materials) {
        if (material.extras.Has("kiln"))
            KILN_TRY(packer.pack(material));
    }
    const std::set<int> after = imagesInUse(model);
    for (const int image : before) {
        if (!after.contains(image))
            model.images[image].bufferView = -1;
    }
    return {};
}

} // namespace kiln::model
