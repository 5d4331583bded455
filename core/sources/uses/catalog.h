#pragma once

#include "core/build/scan/source_index.h"
#include "core/project/paths.h"
#include "core/workspace/session/snapshot.h"

namespace kiln::editing {

/// A project's sources by their paths in the project, with a snapshot for what was built from them. Every edit
/// is planned from one. Immutable, so safe on any thread.
class Catalog
{
public:
    /// The sources that a snapshot of all platforms was made from.
    [[nodiscard]] static Result<std::shared_ptr<const Catalog>> of(SnapshotPtr snapshot);
    Catalog(std::shared_ptr<const SourceIndex> sources, SnapshotPtr states);

    [[nodiscard]] const SourcePackage *packageAt(const QString &path) const;
    /// The source at exactly this path, or null.
    [[nodiscard]] const SourceFile *fileAt(const QString &path) const;
    [[nodiscard]] bool isFolder(const QString &path) const;
    /// The source at `path`, or every source below it.
    [[nodiscard]] QStringList filesWithin(const QString &path) const;
    /// Every file of the same resource: the generic one, each platform's, and working files. `file` is first.
    [[nodiscard]] QStringList variantsOf(const QString &file) const;
    /// The file behind a reference, seen from any package on any platform. Empty if there is none.
    [[nodiscard]] QString referredFile(const QString &reference) const;
    [[nodiscard]] PlatformMask platformsOf(const QString &file) const;
    /// The built-in that the pipeline gives a file to, or null.
    [[nodiscard]] const ProcessorInfo *builtinFor(const QString &file) const;

    /// The path of a file's `.kiln`, as it is spelled if it exists.
    [[nodiscard]] QString sidecarOf(const QString &file) const;
    /// The same for a folder's defaults.kiln.
    [[nodiscard]] QString defaultsOf(const QString &folder) const;
    /// The defaults.kiln files that exist in a folder and above it, from the package's root down.
    [[nodiscard]] QStringList defaultsAbove(const QString &folder) const;

    [[nodiscard]] QString onDisk(const QString &path) const { return kiln::onDisk(project.root, path); }
    [[nodiscard]] bool exists(const QString &path) const { return isTaken(onDisk(path)); }

private:
    std::shared_ptr<const SourceIndex> m_index;

public:
    const SourceIndex &index;
    const Project &project;
    const SnapshotPtr snapshot;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

} // namespace kiln::editing
