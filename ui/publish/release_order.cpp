#include "ui/publish/release_order.h"

#include "core/base/text.h"
#include "core/release/publish/presets.h"
#include "core/release/publish/review.h"
#include "core/workspace/session/session.h"

namespace kiln {

Diagnostics ReleaseOrder::Outcome::diagnostics() const
{
    return report.build.diagnostics + (deploy ? deploy->diagnostics : Diagnostics());
}

ReleaseOrder::Outcome ReleaseOrder::carryOut(const Project &project, Session &session,
                                             const SessionMonitor &monitor) const
{
    Outcome outcome{origin ? reissueVersion(project, *origin, request, monitor) : session.publish(request, monitor)};
    if (request.dryRun || !outcome.report.succeeded())
        return outcome;
    if (!project.publishing.destinations.contains(request.channel)) {
        if (const auto saved = saveDestination(project, request); !saved)
            outcome.report.build.diagnostics.append(
                relativeTo(project.root, makeWarning(saved.error().message, saved.error().file)));
    }
    if (deploys)
        outcome.deploy = deployChannel(project, request, monitor);
    return outcome;
}

QString describeLargestDownload(const Review &review)
{
    qint64 download = 0;
    for (const PlatformDownload &platform : review.downloads)
        download = std::max(download, platform.update);
    return (review.previousVersion > 0 ? Tr::tr("Updating to it downloads up to %1.")
                                       : Tr::tr("A player downloads up to %1."))
        .arg(formatSize(download));
}

} // namespace kiln
