#include "app/cli/build_summary.h"

#include "core/build/link/roles.h"
#include "core/build/schedule/cache_exchange.h"

namespace kiln::cli {

int finishSharing(Console &console, const BuildRequest &request, BuildReport &report)
{
    if (request.sharedCache)
        finishUploads(*request.sharedCache, console.monitor(), report);
    failOnWarnings(request, report.diagnostics);
    return request.sharedCache ? request.sharedCache->uploadCount() : 0;
}

QJsonObject toJson(const BuildReport &report)
{
    return {{"ran", report.ran},
            {"restored", report.restored},
            {"fetched", report.fetched},
            {"failed", report.failed},
            {"removed", report.removed},
            {"work", QJsonObject{{"filesHashed", report.work.filesHashed},
                                 {"workersStarted", report.work.workersStarted},
                                 {"rowsWritten", report.work.rowsWritten}}}};
}

QString summaryOf(const BuildReport &report)
{
    QStringList parts;
    for (const auto &[count, text] :
         {std::pair(report.ran, Tr::tr("%1 processed")),
          std::pair(report.restored - report.fetched, Tr::tr("%1 restored from the cache")),
          std::pair(report.fetched, Tr::tr("%1 from the shared cache")),
          std::pair(report.removed, Tr::tr("%1 removed")), std::pair(report.failed, Tr::tr("%1 failed"))}) {
        if (count > 0)
            parts.append(text.arg(count));
    }
    if (parts.isEmpty())
        return report.succeeded() ? Tr::tr("Everything is up to date.") : Tr::tr("Nothing was built.");
    return parts.join(u", ") + u'.';
}

int finishBuild(Console &console, BuildReport report, const QStringList &closingLines, QJsonObject document)
{
    if (report.cancelled)
        report.diagnostics.append(makeError(Tr::tr("Cancelled. What was finished is kept.")));
    const QJsonObject counts = toJson(report);
    for (auto count = counts.begin(); count != counts.end(); ++count)
        document.insert(count.key(), count.value());
    const int status = console.finish(report.diagnostics, document);
    for (const QString &line : closingLines)
        console.say(line);
    return status;
}

} // namespace kiln::cli
