#pragma once

#include "core/base/disk.h"
#include "core/build/scan/target_contents.h"

namespace kiln {

/// A project's sources, and which file serves which platform. Immutable, so safe on any thread.
class SourceIndex
{
public:
    /// A path that a processor gave, traced to the package that it leads into.
    struct Location
    {
        const SourcePackage *package = nullptr; ///< Null for a path outside all packages.
        std::string prefix;                     ///< `../Other.source/`, or empty.
        std::string path;                       ///< Within that package.
    };

    /// Walks every package, and settles its resources for the given platforms. With `moved`, it is the index that
    /// the project would have after those moves, though its files are opened where they are now.
    SourceIndex(std::shared_ptr<const Project> configuration, Processors builtins, PlatformMask platforms,
                Relocation moved = {});

    [[nodiscard]] const SourcePackage *findPackage(const QString &name) const;
    [[nodiscard]] const TargetContents &target(const SourcePackage &package, int platform) const;
    [[nodiscard]] Location locate(const SourcePackage &from, std::string_view path) const;
    /// The absolute path to open for a processor's path.
    [[nodiscard]] std::string fileOf(const SourcePackage &from, std::string_view path) const;
    /// The other way round. A file outside the project keeps its absolute path.
    [[nodiscard]] std::string pathOf(const SourcePackage &from, const QString &file) const;
    /// The file that stands for `path` on a platform: a variant, else the file itself, else null.
    [[nodiscard]] const SourceFile *variantOf(const SourcePackage &package, std::string_view path, int platform) const;

    const qint64 walkedAt = disk::now(); ///< It shows every change made before then.
    const std::shared_ptr<const Project> project;
    const Processors processors;
    RecipeBook recipes;
    std::deque<SourcePackage> packages;
    std::deque<TargetContents> targets; ///< By package, then by platform.

private:
    QString m_canonicalRoot;
    Relocation m_moved;
};

} // namespace kiln
