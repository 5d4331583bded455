#pragma once

#include "core/release/publish/channel.h"

// What makes a package cheaper to download. Each is written to `folder`, and then shown to give the
// package back. Equal packages give equal bytes. Safe on any thread.
namespace kiln {

/// A package's bytes on the disk, whether staged or published.
struct PackageOnDisk
{
    QString path;
    QString file; ///< `<sha256>.package`
};

/// `<sha256>.package.zst` for "zstd", and `.gz` for "gzip".
[[nodiscard]] QString compressedName(const QString &packageFile, const QString &compression);

/// Unpacks the compressed copy at `path`.
[[nodiscard]] bool copyGivesPackage(const QString &path, const QString &packageFile, const QString &compression,
                                    const Monitor &monitor);

Result<StagedFile> stageCompressedCopy(const PackageOnDisk &package, const QString &compression, const QString &folder,
                                       const Monitor &monitor);

/// Gives nothing if the patch would have `limit` bytes or more.
Result<std::optional<StagedFile>> stagePatch(const PackageOnDisk &from, const PackageOnDisk &to, qint64 limit,
                                             const QString &folder, const Monitor &monitor);

} // namespace kiln
