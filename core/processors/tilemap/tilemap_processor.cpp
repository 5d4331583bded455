#include "core/processors/tilemap/tilemap_processor.h"

#include "core/processors/tilemap/ldtk_project.h"
#include "core/processors/tilemap/tiled_map.h"

namespace kiln {

using namespace tilemap;

Result<void> TilemapProcessor::process(ProcessContext &context) const
{
    const auto source = SourceDocument::read(context, context.sourcePath());
    KILN_TRY(source);
    MapOutputs outputs(context);
    const auto json = isLdtk(source->path) ? assembleLdtkProject(*source, context, outputs)
                                           : assembleTiledMap(*source, context, outputs);
    KILN_TRY(json);
    return outputs.finish(*json);
}

Result<Names> TilemapProcessor::findNames(const QString &path, FileView &files) const
{
    const auto document = SourceDocument::read(files, path);
    KILN_TRY(document);
    Names names;
    for (const Link &link : document->file.links) {
        names.append({.text = link.text,
                      .position = link.position,
                      .role = link.kind == Link::Kind::Part    ? Name::Role::Includes
                              : link.kind == Link::Kind::Image ? Name::Role::Packs
                                                               : Name::Role::Refers,
                      .syntax = document->file.isXml ? Name::Syntax::Xml : Name::Syntax::Json});
    }
    return names;
}

Names TilemapProcessor::namesInSettings() const
{
    return {{.setting = u"project"_s}};
}

QStringList TilemapProcessor::follow(const Name &name, const QString &holder, FileView &files) const
{
    const auto path = name.setting.isEmpty() ? findNamedFile(files, holder, name.text) : findUpwards(files, name.text);
    return path ? QStringList{*path} : QStringList();
}

qint64 TilemapProcessor::estimateMemory(const QString &, qint64 size) const
{
    // The source says nothing of its images' sizes.
    return (qint64(64) << 20) + 24 * size;
}

} // namespace kiln
