#pragma once

#include "core/build/run/process_context.h"
#include "core/formats/tilemap/tile_grid.h"
#include "core/processors/tilemap/source_document.h"

namespace kiln::tilemap {

/// A map's data files: its JSON first, then its images and levels, which the JSON names.
class MapOutputs
{
public:
    explicit MapOutputs(ProcessContext &context);

    /// The image that a link names, in Format_RGBA8888. Pixels of the colour `clear`, as "#ff00ff", become clear.
    [[nodiscard]] Result<QImage> readImage(const SourceDocument &holder, const QString &text,
                                           const QString &clear = {});
    /// extrudeTiles(), with errors that name the link.
    [[nodiscard]] static Result<QImage> extrude(const QImage &image, const TileGrid &grid, int edge,
                                                const SourceDocument &holder, const QString &text);

    /// Each of these gives the data file's name. Equal images share one.
    [[nodiscard]] Result<QString> addImage(const QImage &image);
    [[nodiscard]] Result<QString> addLevel(const QJsonObject &level);

    Result<void> finish(const QJsonObject &map);

private:
    ProcessContext &m_context;
    QString m_mapFile;
    QHash<QString, QString> m_imageNames; ///< By their files' digests.
    /// The QImage::cacheKey() of the image last read and, if that can ship as it was compressed, its file.
    std::pair<qint64, std::optional<QByteArray>> m_original;
    int m_levelCount = 0;
};

} // namespace kiln::tilemap
