#include "core/processors/model/materials/shaders.h"

#include "core/formats/model/texture_slots.h"

#include <QRegularExpression>

namespace kiln::model {
namespace {

QString shaderFor(const QString &material, const QJsonObject &shaders)
{
    if (shaders.contains(material))
        return shaders[material].toString();
    QStringList patterns = shaders.keys();
    patterns.removeIf([&](const QString &pattern) {
        return !material.contains(QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive,
                                                                   QRegularExpression::NonPathWildcardConversion));
    });
    return patterns.isEmpty() ? QString() : shaders[std::ranges::max(patterns, {}, &QString::size)].toString();
}

/// A primitive with no material is drawn with glTF's default one, which needs a shader too.
void addDefaultMaterial(tinygltf::Model &model)
{
    const int index = int(model.materials.size());
    for (tinygltf::Mesh &mesh : model.meshes) {
        for (tinygltf::Primitive &primitive : mesh.primitives) {
            if (primitive.material < 0) {
                model.materials.resize(size_t(index) + 1);
                primitive.material = index;
            }
        }
    }
}

} // namespace

void assignShaders(tinygltf::Model &model, ProcessContext &context)
{
    const QJsonObject shaders = context.settings()["shaders"].toObject();
    if (!shaderFor({}, shaders).isEmpty())
        addDefaultMaterial(model);

    QSet<QString> referred;
    for (tinygltf::Material &material : model.materials) {
        const QString chosen = shaderFor(QString::fromStdString(material.name), shaders);
        // An artist may have named one in the material's custom properties.
        const QString shader =
            chosen.isEmpty() ? QString::fromStdString(textOf(memberOf(material.extras, "kiln"), "shader")) : chosen;
        if (shader.isEmpty())
            continue;
        kilnExtras(material)["shader"] = Value(shader.toStdString());
        if (!referred.contains(shader))
            context.refer({.text = shader, .impliedType = u"shader"_s});
        referred.insert(shader);
    }
}

} // namespace kiln::model
