#include "app/cli/export_options.h"

#include "core/release/export/exporter.h"

#include <QDir>

namespace kiln::cli {

Result<ExportRequest> readExportRequest(const Invocation &call, const QString &folder, const BuildRequest &build)
{
    if (folder.isEmpty())
        return makeError(Tr::tr("Name a folder to export to."));
    if (build.platforms.size() > 1)
        return makeError(Tr::tr("A folder holds one platform's export. Give --platform once."));
    ExportRequest request{.folder = QDir::cleanPath(QDir(folder).absolutePath()), .packages = build.packages};
    request.platform = build.platforms.value(0, request.platform);
    // A broken project is the command's to report.
    if (const auto project = call.session.loadProject())
        KILN_TRY(checkExportFolder(**project, request.folder));
    return request;
}

QString summaryOf(const ExportRequest &request, const ExportReport &report)
{
    return (request.dryRun ? Tr::tr("An export to %1 would leave %2 written, %3 deleted, %4 unchanged.")
                           : Tr::tr("Exported to %1: %2 written, %3 deleted, %4 unchanged."))
        .arg(QDir::toNativeSeparators(request.folder), QString::number(report.written.size()),
             QString::number(report.deleted.size()), QString::number(report.unchanged));
}

} // namespace kiln::cli
