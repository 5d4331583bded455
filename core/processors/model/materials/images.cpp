#include "core/processors/model/materials/images.h"

#include "core/formats/model/gltf_import/checks.h"
#include "core/formats/model/texture_slots.h"
#include "core/processors/model/file_finder.h"

#include <QRegularExpression>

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
    const Search search = findImage(context, context.sourcePath(), typed);
    if (!search.path) {
        const QStringList places =
            search.places
            + QStringList{Tr::tr("an image named like \"%1\" in any folder of any package").arg(search.fileName)};
        context.report(makeWarning(Tr::tr("The texture \"%1\" is missing. Kiln looked for: %2. Add it to the package.")
                                       .arg(typed, places.join("; "))));
    }
    return search.path;
}

bool hasGreenDown(const tinygltf::Image &image, ImageUsage usage)
{
    static const QRegularExpression directX(
        uR"((?i:direct[-_ ]?x|(?<![a-z])(?:nor|nrm|normal)?dx)(?![a-z])|(?<=[a-z])DX(?![A-Za-z]))"_s);
    const QString name = QString::fromStdString(image.uri.empty() ? image.name : image.uri);
    return usage == ImageUsage::Normal && QString(name).replace(u'\\', u'/').section(u'/', -1).contains(directX);
}

QImage withGreenFlipped(const QImage &normals)
{
    QImage flipped = normals.convertToFormat(QImage::Format_RGBA8888);
    for (int y = 0; y < flipped.height(); ++y) {
        uchar *row = flipped.scanLine(y);
        for (int x = 0; x < flipped.width(); ++x)
            row[x * 4 + 1] ^= 0xFF;
    }
    return flipped;
}

Diagnostic innerImageError(const tinygltf::Model &model, int image, const Diagnostic &cause)
{
    const std::string &name = model.images[image].name;
    return makeError(
        Tr::tr("Its image %1 cannot be used. %2")
            .arg(name.empty() ? QString::number(image) : u'"' + QString::fromStdString(name) + u'"', cause.message));
}

} // namespace kiln::model
