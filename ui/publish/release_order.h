#pragma once

#include "core/release/deploy/deploy.h"
#include "core/release/publish/versions.h"

namespace kiln {

class Session;
struct SessionMonitor;

/// A release as the window makes it: a new version, and then its upload.
struct ReleaseOrder
{
    PublishRequest request;
    std::optional<VersionName> origin; ///< With one, it takes that version's packages and builds nothing.
    bool deploys = false;

    struct Outcome
    {
        PublishReport report; ///< Of the version alone.
        std::optional<DeployReport> deploy;

        [[nodiscard]] bool succeeded() const { return report.succeeded() && (!deploy || deploy->succeeded()); }
        [[nodiscard]] Diagnostics diagnostics() const;
    };

    /// For the workspace's thread. A channel that had no destination keeps the one that it is given.
    [[nodiscard]] Outcome carryOut(const Project &project, Session &session, const SessionMonitor &monitor) const;
};

/// "Updating to it downloads up to 1.5 MB.", for the platform that downloads most.
[[nodiscard]] QString describeLargestDownload(const Review &review);

} // namespace kiln
