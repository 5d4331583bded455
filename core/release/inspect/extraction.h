#pragma once

#include "core/release/inspect/package_contents.h"

namespace kiln {

struct ExtractRequest
{
    QString folder;
    /// Indices of the resources to take. Without, everything.
    std::optional<std::vector<int>> resources;
    /// Names files as ReadableFiles does, and leaves out the manifest and the index.
    bool byName = false;
    bool overwrite = false;
    bool dryRun = false;
};

/// Writes a package's files below a folder, and gives their paths there. It writes nothing at all if a name
/// leads out of the folder, a link is on the way, or a file is in the way. Safe on any thread.
Result<QStringList> extractPackage(const PackageContents &package, const ExtractRequest &request,
                                   const std::atomic<bool> *cancel = nullptr);

} // namespace kiln
