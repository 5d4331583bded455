#include "core/processors/model/materials/images.h"

#include "core/formats/image/image_reader.h"
#include "core/formats/model/gltf_import/checks.h"
#include "core/formats/model/texture_slots.h"
#include "core/processors/model/file_finder.h"

namespace kiln::model {
namespace {

Result<void> checkSlots(tinygltf::Model &model)
{
    for (size_t i = 0; i < model.materials.size(); ++i) {
        bool isSound = true;
        rewriteSlots(model.materials[i], [&](const Slot &slot) {
            isSound = isSound && size_t(slot.texture) < model.textures.size();
            return slot.texture;
        });
        if (!isSound)
            return damagedRow("materials", i);
    }
    return {};
}

} // namespace

Result<std::set<int>> chooseTextureSources(tinygltf::Model &model)
{
    KILN_TRY(checkSlots(model));
    std::set<int> passedOver;
    for (const char *name : {"EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu", "MSFT_texture_dds"}) {
        for (size_t i = 0; i < model.textures.size(); ++i) {
            const auto extension = model.textures[i].extensions.extract(name);
            if (!extension)
                continue;
            const int offered = integerOf(extension.mapped(), "source");
            if (offered < 0 || size_t(offered) >= model.images.size())
                return damagedRow("textures", i);
            passedOver.insert(offered);
            if (model.textures[i].source < 0)
                model.textures[i].source = offered;
        }
        forgetExtension(model, name);
    }
    for (const tinygltf::Texture &texture : model.textures)
        passedOver.erase(texture.source);
    return passedOver;
}

std::optional<QString> findImageFile(const tinygltf::Image &image, ProcessContext &context)
{
    const QString typed = QString::fromStdString(image.uri);
    const Search search = findFile(context, typed, imageExtensions() << u"texture"_s);
    if (!search.path) {
        const QStringList places =
            search.places
            + QStringList{Tr::tr("an image named like \"%1\" in any folder of any package").arg(search.fileName)};
        context.report(makeWarning(Tr::tr("The texture \"%1\" is missing. Kiln looked for: %2. Add it to the package.")
                                       .arg(typed, places.join("; "))));
    }
    return search.path;
}

Diagnostic innerImageError(const tinygltf::Model &model, int image, const Diagnostic &cause)
{
    const std::string &name = model.images[image].name;
    return makeError(
        Tr::tr("Its image %1 cannot be used. %2")
            .arg(name.empty() ? QString::number(image) : u'"' + QString::fromStdString(name) + u'"', cause.message));
}

} // namespace kiln::model
