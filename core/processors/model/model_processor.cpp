#include "core/processors/model/model_processor.h"

#include "core/base/files.h"
#include "core/formats/model/compactor.h"
#include "core/formats/model/compression/compress.h"
#include "core/formats/model/geometry/geometry.h"
#include "core/formats/model/geometry/refine.h"
#include "core/formats/model/glb_writer.h"
#include "core/formats/model/hierarchy.h"
#include "core/processors/model/clips.h"
#include "core/processors/model/materials/shaders.h"
#include "core/processors/model/materials/textures.h"
#include "core/processors/model/names.h"
#include "core/processors/model/source_reader.h"

namespace kiln {
namespace {

using namespace model;

void describe(const tinygltf::Model &model, ProcessContext &context)
{
    size_t triangles = 0;
    for (const tinygltf::Mesh &mesh : model.meshes) {
        for (const tinygltf::Primitive &primitive : mesh.primitives)
            triangles += countTriangles(model, primitive);
    }
    context.describe(u"format"_s, u"glb"_s);
    context.describe(u"triangles"_s, qint64(triangles));
    context.describe(u"materials"_s, qint64(model.materials.size()));
    context.describe(u"animations"_s, qint64(model.animations.size()));
}

} // namespace

Result<void> ModelProcessor::process(ProcessContext &context) const
{
    const QJsonObject settings = context.settings();
    auto model = readSource(context);
    KILN_TRY(model);
    Compactor compactor(*model);
    keepChosenClips(*model, context);
    describe(*model, context);
    // The model comes before its images in the manifest.
    const QString output = context.addOutput(u"glb"_s);

    KILN_TRY(refineMeshes(*model, {.optimize = settings["optimize"].toBool(),
                                   .tangents = settings["tangents"].toBool(),
                                   .lods = settings["lods"].toInt()}));
    if (const double scale = settings["scale"].toDouble(); scale != 1)
        scaleModel(*model, scale);
    KILN_TRY(settings["textures"] == "embed" ? embedTextures(*model, context) : referenceTextures(*model, context));
    assignShaders(*model, context);
    if (settings["compress"] == "meshopt")
        compressModel(*model);
    compactor.compact();

    const auto glb = gltf::writeGlb(std::move(*model));
    KILN_TRY(glb);
    const auto written = writeFile(output, *glb);
    return written ? written : makeError(written.error().message);
}

qint64 ModelProcessor::estimateMemory(const QString &sourceFile, qint64 size) const
{
    const qint64 mebibytesAtStart = sourceFile.endsWith(".blend", Qt::CaseInsensitive) ? 400 : 32;
    return size * 16 + (mebibytesAtStart << 20);
}

Result<Names> ModelProcessor::findNames(const QString &path, FileView &files) const
{
    return model::findNames(path, files);
}

Names ModelProcessor::namesInSettings() const
{
    Name shader = shaderName();
    shader.setting = u"shaders"_s;
    return {shader};
}

QStringList ModelProcessor::follow(const Name &name, const QString &holder, FileView &files) const
{
    const auto path = model::follow(name, holder, files);
    return path ? QStringList{*path} : QStringList();
}

Result<QByteArray> ModelProcessor::editText(const QByteArray &bytes, const TextEdit &edit) const
{
    return model::editText(bytes, edit);
}

} // namespace kiln
