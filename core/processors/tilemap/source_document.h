#pragma once

#include "core/build/run/file_view.h"
#include "core/formats/tilemap/map_file.h"

namespace kiln::tilemap {

/// A map, or a tileset, template or level that it includes.
struct SourceDocument
{
    QString path;
    MapFile file;

    [[nodiscard]] static Result<SourceDocument> read(FileView &files, const QString &path);

    /// The file that one of its links names. If there is none, the error is at that link.
    [[nodiscard]] Result<QString> find(FileView &files, const QString &text) const;
    [[nodiscard]] Result<SourceDocument> include(FileView &files, const QString &text) const;
    [[nodiscard]] Position positionOf(const QString &text) const;
};

[[nodiscard]] bool isLdtk(const QString &path);
/// What `text` means in the file at `holder`, on this platform.
[[nodiscard]] std::optional<QString> findNamedFile(FileView &files, const QString &holder, const QString &text);
/// The first match of a path or a pattern in the source's folder, each above it in the package, or the project's.
[[nodiscard]] std::optional<QString> findUpwards(FileView &files, const QString &pattern);

} // namespace kiln::tilemap
