#pragma once

#include "core/base/ownership.h"

namespace kiln {

/// What the manifest and the index in a target folder say was built into it, by Kiln or by content.js.
struct FolderListing
{
    /// Empty unless the manifest can be read.
    QString project, package, platform;
    Ledger::Names files;

    [[nodiscard]] static FolderListing read(const std::string &folder);
};

} // namespace kiln
