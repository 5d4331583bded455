#include "core/formats/model/accessor_data.h"
#include "core/formats/model/texture_slots.h"
#include "core/processors/model/materials/images.h"
#include "core/processors/model/materials/textures.h"
#include "core/processors/texture/texture_output.h"
#include "core/processors/texture/usage_guess.h"

namespace kiln::model {
namespace {

/// Where a game finds a slot's image: `list` is "textures" for a resource and "parts" for a file of
/// the model's own. Empty for a missing image.
struct Destination
{
    std::string list;
    std::string name;
};

/// Finds or makes what stands for each image, once for each way in which it is used.
class Referrer
{
public:
    Referrer(const tinygltf::Model &model, ProcessContext &context) : m_model(model), m_context(context) {}

    Result<Destination> destinationOf(const Slot &slot, const tinygltf::Material &material)
    {
        const int image = m_model.textures[slot.texture].source;
        if (image < 0)
            return Destination();
        const std::pair key(image, slot.usage());
        if (!m_known.contains(key)) {
            const auto made = m_model.images[image].bufferView >= 0 ? partOfInnerImage(image, slot.usage())
                                                                    : ofFile(image, slot, material);
            KILN_TRY(made);
            m_known[key] = *made;
        }
        return m_known[key];
    }

private:
    Result<Destination> partOfInnerImage(int image, ImageUsage usage)
    {
        const QByteArray bytes = viewBytes(m_model, m_model.images[image].bufferView).toByteArray();
        auto decoded = decodeImage(bytes, ImageDepth::Original);
        if (decoded && usage == ImageUsage::Color)
            takeAsColor(m_context, m_context.sourcePath(), bytes, *decoded);
        return decoded ? writePart(image, *decoded, bytes, usage) : innerImageError(m_model, image, decoded.error());
    }

    Result<Destination> ofFile(int image, const Slot &slot, const tinygltf::Material &material)
    {
        const auto path = findImageFile(m_model.images[image], m_context);
        if (!path)
            return Destination();
        if (const auto resource = m_context.resourceOf(*path)) {
            m_context.refer({.text = resource->reference, .severity = Severity::Warning});
            checkUsage(resource->path, slot, material);
            return Destination{"textures", resource->reference.toStdString()};
        }

        // A file that does not ship can only reach the game inside the model.
        const auto bytes = m_context.read(*path);
        KILN_TRY(bytes);
        const auto decoded = decodeSourceImage(m_context, *path, *bytes, slot.usage());
        KILN_TRY(decoded);
        return writePart(image, *decoded, *bytes, slot.usage());
    }

    Result<Destination> writePart(int index, const QImage &image, const QByteArray &file, ImageUsage usage)
    {
        TextureSettings settings = TextureSettings::from(m_context.settings());
        settings.usage = usage;
        // As glTF's samplers do, unless they say otherwise.
        settings.wrapping = {Wrap::Repeat, Wrap::Repeat};
        const bool flipsGreen = hasGreenDown(m_model.images[index], usage);
        SourcePicture picture(flipsGreen ? withGreenFlipped(image) : image);
        picture.file = flipsGreen ? QByteArray() : file;
        const auto output = writeTexture(m_context, std::move(picture), settings, QString::number(m_partCount++));
        KILN_TRY(output);
        return Destination{"parts", output->name.toStdString()};
    }

    void checkUsage(const QString &path, const Slot &slot, const tinygltf::Material &material)
    {
        const auto setting = [&](const QString &name) { return m_context.settingOf(path, u"texture"_s, name); };
        const auto settings = TextureSettings::from({{"usage", setting(u"usage"_s)}, {"format", setting(u"format"_s)}});
        ImageUsage usage = settings.usageOr(usageOfName(path, true));
        // Pixels tell normals from colour, but reading them makes the texture a dependency.
        if ((usage == ImageUsage::Normal) != (slot.usage() == ImageUsage::Normal) && !settings.usage) {
            const auto bytes = m_context.read(path);
            if (const auto image = bytes ? decodeImage(*bytes, ImageDepth::Original) : bytes.error())
                usage = settings.usageOr(guessUsage(path, *image));
        }
        if (usage == slot.usage())
            return;
        m_context.report(
            makeWarning(Tr::tr("The material \"%1\" has %2 in its %3 slot, but that texture is built as %4. "
                               "Put {\"texture\": {\"usage\": \"%5\"}} in %2.kiln.")
                            .arg(QString::fromStdString(material.name), path, QString::fromStdString(slot.name),
                                 usageName(usage), usageName(slot.usage()))));
    }

    const tinygltf::Model &m_model;
    ProcessContext &m_context;
    std::map<std::pair<int, ImageUsage>, Destination> m_known;
    int m_partCount = 0;
};

/// What glTF said of how to sample the slot, less the defaults.
Value::Object samplingOf(const tinygltf::Model &model, const Slot &slot)
{
    Value::Object sampling = slot.options;
    if (const int index = model.textures[slot.texture].sampler; index >= 0) {
        using Sampler = tinygltf::Sampler;
        for (const auto &[name, field] :
             {std::pair("magFilter", &Sampler::magFilter), std::pair("minFilter", &Sampler::minFilter),
              std::pair("wrapS", &Sampler::wrapS), std::pair("wrapT", &Sampler::wrapT)}) {
            if (model.samplers[index].*field != Sampler().*field)
                sampling[name] = Value(model.samplers[index].*field);
        }
    }
    return sampling;
}

} // namespace

Result<void> referenceTextures(tinygltf::Model &model, ProcessContext &context)
{
    KILN_TRY(chooseTextureSources(model));
    Referrer referrer(model, context);
    for (tinygltf::Material &material : model.materials) {
        std::vector<Slot> taken;
        rewriteSlots(material, [&](const Slot &slot) {
            taken.push_back(slot);
            return -1;
        });
        for (const Slot &slot : taken) {
            const auto destination = referrer.destinationOf(slot, material);
            KILN_TRY(destination);
            if (destination->name.empty())
                continue;
            asObject(kilnExtras(material)[destination->list])[slot.name] = Value(destination->name);
            if (Value::Object sampling = samplingOf(model, slot); !sampling.empty())
                asObject(kilnExtras(material)["sampling"])[slot.name] = Value(std::move(sampling));
        }
    }
    model.images.clear();
    model.textures.clear();
    model.samplers.clear();
    return {};
}

} // namespace kiln::model
