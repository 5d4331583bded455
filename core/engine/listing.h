#pragma once

#include "core/engine/linker.h"

namespace kiln {

/// What a package holds, as its two describing members say it.
struct Listing
{
    struct Member
    {
        std::string name;
        Content content;
    };

    std::string manifest;          ///< package.manifest
    std::string index;             ///< package.index
    std::vector<Member> dataFiles; ///< In the manifest's order.
};

/// Lists what the database says is in a target folder. Safe on any thread while nothing is built.
[[nodiscard]] Listing makeListing(const Survey &survey, const TargetPlan &plan, const TargetLinks &links);

/// Brings a target folder's package.manifest and package.index up to date. If nothing has changed it
/// costs two looks at the disk.
Result<void> updateListing(Survey &survey, const TargetPlan &plan, const TargetLinks &links);

/// After updateListing(): equal for two packages exactly when their archives would be.
[[nodiscard]] QByteArray listingIdentity(const Survey &survey, const TargetPlan &plan);

} // namespace kiln
