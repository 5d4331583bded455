#include "core/processors/tilemap/map_outputs.h"

#include "core/base/digest.h"
#include "core/formats/image/containers/metadata.h"
#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/image_reader.h"
#include "core/formats/image/pixels.h"
#include "core/processors/texture/texture_output.h"

#include <QColor>
#include <QJsonDocument>

namespace kiln::tilemap {

MapOutputs::MapOutputs(ProcessContext &context) : m_context(context), m_mapFile(context.addOutput(u"json"_s)) {}

Result<QImage> MapOutputs::readImage(const SourceDocument &holder, const QString &text, const QString &clear)
{
    const bool isEmbedded = text.startsWith(u"data:");
    const auto path = isEmbedded ? holder.path : holder.find(m_context, text);
    KILN_TRY(path);
    const auto bytes = isEmbedded ? QByteArray::fromBase64(text.section(u',', 1).toLatin1()) : m_context.read(*path);
    KILN_TRY(bytes);
    const auto decoded = decodeSourceImage(m_context, *path, *bytes);
    KILN_TRY(decoded);
    QImage image = toBytePixels(*decoded, ImageUsage::Color);
    if (const QColor color = QColor::fromString(clear); color.isValid()) {
        const BytePixel key{quint8(color.red()), quint8(color.green()), quint8(color.blue()), 255};
        std::ranges::replace(pixelsOf<BytePixel>(image), key, BytePixel{});
    } else if (recogniseImage(*bytes) == ImageFormat::Png && colorProfileOf(*bytes).isEmpty()) {
        m_original = {image.cacheKey(), withoutMetadata(*bytes)};
    }
    return image;
}

Result<QImage> MapOutputs::extrude(const QImage &image, const TileGrid &grid, int edge, const SourceDocument &holder,
                                   const QString &text)
{
    const QSize size = grid.extruded(edge).imageSize();
    QImage extruded = std::max(size.width(), size.height()) > maxImageSide ? QImage() : extrudeTiles(image, grid, edge);
    if (!extruded.isNull())
        return extruded;
    return makeError(Tr::tr("With extruded tiles this image would be %1×%2 pixels, and the limit is %3×%3. Lower "
                            "\"extrude\", or split the tileset.")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(maxImageSide),
                     holder.path, holder.positionOf(text));
}

Result<QString> MapOutputs::addImage(const QImage &image)
{
    const QByteArray png =
        m_original.first == image.cacheKey() && m_original.second ? *m_original.second : encodePng(image);
    const QString suffix = u"%1.png"_s.arg(m_imageNames.size());
    QString &name = m_imageNames[Digest::of(png).toString()];
    if (name.isEmpty()) {
        KILN_TRY(m_context.write(suffix, png));
        name = m_context.outputName(suffix);
    }
    return name;
}

Result<QString> MapOutputs::addLevel(const QJsonObject &level)
{
    const QString suffix = u"level%1.json"_s.arg(m_levelCount++);
    KILN_TRY(m_context.write(suffix, QJsonDocument(level).toJson(QJsonDocument::Compact)));
    return m_context.outputName(suffix);
}

Result<void> MapOutputs::finish(const QJsonObject &map)
{
    m_context.describe(u"images"_s, m_imageNames.size());
    return fillOutput(m_mapFile, QJsonDocument(map).toJson(QJsonDocument::Compact));
}

} // namespace kiln::tilemap
