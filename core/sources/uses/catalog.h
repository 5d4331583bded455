#pragma once

#include "core/build/scan/source_index.h"
#include "core/project/paths.h"
#include "core/workspace/session/snapshot.h"

namespace kiln::editing {

/// A project's sources as they are on the disk, with a snapshot for what was built from them. Every edit
/// is planned from one. It needs no lock and no database. Immutable, so safe on any thread.
class Catalog
{
public:
    /// Reads the configuration afresh, and walks the packages.
    [[nodiscard]] static Result<std::shared_ptr<const Catalog>> read(const QString &root, SnapshotPtr snapshot);
    Catalog(Processors processors, std::shared_ptr<const Project> configuration, SnapshotPtr states);

    [[nodiscard]] const SourcePackage *packageAt(const QString &path) const;
    /// The source at exactly this path, or null.
    [[nodiscard]] const SourceFile *fileAt(const QString &path) const;
    [[nodiscard]] bool isFolder(const QString &path) const;
    /// The source at `path`, or every source below it.
    [[nodiscard]] QStringList filesWithin(const QString &path) const;
    /// Every file of the same resource: the generic one, each platform's, and working files. `file` is first.
    [[nodiscard]] QStringList variantsOf(const QString &file) const;
    /// The file that a path leads to for a processor: itself, or else a variant. Empty if there is none.
    [[nodiscard]] QString fileOrVariant(const QString &path) const;
    [[nodiscard]] PlatformMask platformsOf(const QString &file) const;
    /// The built-in that reads a file, or an empty string.
    [[nodiscard]] QString builtinFor(const QString &file) const;

    /// The path of a file's `.kiln`, as it is spelled if it exists.
    [[nodiscard]] QString sidecarOf(const QString &file) const;
    /// The same for a folder's defaults.kiln.
    [[nodiscard]] QString defaultsOf(const QString &folder) const;
    /// The defaults.kiln files that exist in a folder and above it, from the package's root down.
    [[nodiscard]] QStringList defaultsAbove(const QString &folder) const;
    /// Every `.kiln` file that covers a source.
    [[nodiscard]] QStringList settingsFiles() const;

    [[nodiscard]] QString onDisk(const QString &path) const { return kiln::onDisk(project.root, path); }
    [[nodiscard]] bool exists(const QString &path) const { return isTaken(onDisk(path)); }

private:
    Processors m_processors;

public:
    const SourceIndex index;
    const Project &project;
    const SnapshotPtr snapshot;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

/// Whether a row's processor may read files besides its source. Most rows' traces need no unpacking.
[[nodiscard]] bool mayUseOtherFiles(const ResourceRow &row);

} // namespace kiln::editing
