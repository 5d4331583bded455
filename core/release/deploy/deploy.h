#pragma once

#include "core/project/project.h"
#include "core/release/publish/publish_request.h"

namespace kiln {

/// What a deploy did, or on a dry run would do.
struct DeployReport
{
    QString address; ///< Of the manifest at the destination.
    int version = 0; ///< The latest there afterwards. Zero if the deploy did not get that far.
    int previousVersion = 0;
    bool replacedManifest = false;
    QStringList uploaded;
    qint64 bytes = 0; ///< Of those.
    QStringList deleted;
    bool cancelled = false;
    Diagnostics diagnostics;

    [[nodiscard]] bool succeeded() const { return !cancelled && !hasErrors(diagnostics); }
};

/// An error, with the way out, unless the request's channel has a destination.
Result<void> requireDestination(const Project &project, const PublishRequest &request);

/// Uploads what the channel's destination lacks, replaces its manifest, and then deletes what was pruned. However it
/// ends, players have the old version or the new one. It refuses a destination with a version that this copy lacks.
[[nodiscard]] DeployReport deployChannel(const Project &project, const PublishRequest &request, const Monitor &monitor);

} // namespace kiln
