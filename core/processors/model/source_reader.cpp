#include "core/processors/model/source_reader.h"

#include "core/formats/dae/dae_reader.h"
#include "core/formats/fbx/fbx_reader.h"
#include "core/formats/model/gltf_import/gltf_reader.h"
#include "core/formats/obj/obj_reader.h"
#include "core/processors/model/blender/blend_export.h"
#include "core/processors/model/file_finder.h"
#include "core/processors/texture/usage_guess.h"

namespace kiln::model {
namespace {

bool isNormalMap(const QString &file)
{
    const QString name = QString(file).replace(u'\\', u'/').section(u'/', -1);
    return usageOfName(name, true) == ImageUsage::Normal || name.contains("normal", Qt::CaseInsensitive);
}

/// A library names its images from its own folder, and the model's are looked for from the model's.
void rebaseImages(obj::MaterialLibrary &library, const QString &path, ProcessContext &context)
{
    if (FileView::resolve(path, u"."_s) == FileView::resolve(context.sourcePath(), u"."_s))
        return;
    for (Surface &surface : library.surfaces) {
        for (auto &[role, map] : surface.maps) {
            if (const auto found = findImage(context, path, map.file).path)
                map.file = uriOf(*found, context.sourcePath());
        }
    }
}

Result<Imported> readObj(const QByteArray &bytes, ProcessContext &context)
{
    std::vector<Surface> surfaces;
    QSet<QString> seen;
    for (const auto &[typed, position] : obj::namedLibraries(bytes)) {
        const auto path = findLibrary(context, context.sourcePath(), typed);
        if (seen.contains(path.value_or(typed)))
            continue;
        seen << path.value_or(typed);
        if (!path) {
            context.report(makeWarning(
                Tr::tr("The material library \"%1\" is missing, so its materials are plain. Add it to the package.")
                    .arg(typed),
                {}, position));
            continue;
        }
        const auto text = context.read(*path);
        KILN_TRY(text);
        obj::MaterialLibrary library = obj::readMaterialLibrary(*text);
        for (const Diagnostic &warning : std::as_const(library.warnings))
            context.report(warning.inFile(*path));
        rebaseImages(library, *path, context);
        std::ranges::move(library.surfaces, std::back_inserter(surfaces));
    }
    return obj::readObj(bytes, context.sourcePath().section(u'/', -1), surfaces, isNormalMap);
}

Result<Imported> import(const QByteArray &bytes, ProcessContext &context)
{
    const QString format = context.sourceSuffix();
    if (format == "fbx")
        return fbx::readFbx(bytes, isNormalMap);
    if (format == "obj")
        return readObj(bytes, context);
    if (format == "dae")
        return dae::readDae(bytes, isNormalMap);
    return makeError(Tr::tr("Kiln does not read models of this type. Export it as glTF, FBX, OBJ or DAE."));
}

Result<tinygltf::Model> readGltfSource(const QByteArray &bytes, ProcessContext &context)
{
    auto model = readGltf(
        bytes, [&](const QString &uri) { return context.read(pathOfBuffer(context, context.sourcePath(), uri)); });
    if (model && model->nodes.empty() && model->meshes.empty() && model->materials.empty())
        return makeError(Tr::tr("It has no nodes, meshes or materials. Export it again with something selected."));
    return model;
}

} // namespace

Result<tinygltf::Model> readSource(ProcessContext &context)
{
    const auto bytes = context.source();
    KILN_TRY(bytes);
    if (bytes->isEmpty())
        return makeError(Tr::tr("The file is empty. Copy or export it again."));
    if (isGltf(context.sourceSuffix()))
        return readGltfSource(*bytes, context);
    if (context.sourceSuffix() == "blend") {
        const auto glb = exportBlend(context);
        KILN_TRY(glb);
        return readGltfSource(*glb, context);
    }

    auto imported = import(*bytes, context);
    KILN_TRY(imported);
    for (const Diagnostic &warning : std::as_const(imported->warnings))
        context.report(warning);
    if (imported->model.meshes.empty() && imported->model.animations.empty())
        return makeError(Tr::tr("It has no faces and no animation. Export it again with something selected."));
    return std::move(imported->model);
}

} // namespace kiln::model
