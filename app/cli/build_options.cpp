#include "app/cli/build_options.h"

#include "core/engine/cache_exchange.h"

namespace kiln::cli {
namespace {

constexpr int maxJobs = 1024;

Result<qint64> readSize(const Invocation &call, const QString &option, const char *variable)
{
    const QString text = call.parser.isSet(option) ? call.parser.value(option) : qEnvironmentVariable(variable);
    if (text.isEmpty())
        return 0;
    const auto size = parseSize(text);
    KILN_TRY(size);
    // Zero would mean the default.
    return std::max<qint64>(*size, 1);
}

Result<std::shared_ptr<SharedCache>> openSharedCache(const Invocation &call)
{
    CacheSettings settings = CacheSettings::fromEnvironment();
    if (call.parser.isSet("shared-cache"))
        settings.location = call.parser.value("shared-cache");
    settings.isReadOnly |= call.parser.isSet("shared-cache-read-only");
    return SharedCache::open(settings);
}

} // namespace

QCommandLineOption platformOption(bool withTargetAlias)
{
    return {QStringList{"t", "platform"} + (withTargetAlias ? QStringList{"target"} : QStringList()),
            Tr::tr("Only this platform. Repeat it for several. By default, generic and every platform."), "name"};
}

QCommandLineOption dryRunOption()
{
    return {"dry-run", Tr::tr("Say what would happen, and leave it at that.")};
}

QList<QCommandLineOption> buildOptions()
{
    return {{{"j", "jobs"}, Tr::tr("Run this many jobs at once. By default, one for each core."), "count"},
            {"package", Tr::tr("Only this package. Repeat it for several."), "name"},
            {"memory",
             Tr::tr("Memory for all running jobs, such as 8GB (or KILN_MEMORY). By default, half the machine's."),
             "size"},
            {"cache-size", Tr::tr("Room for stored results (or KILN_CACHE_SIZE). By default, 10GB."), "size"},
            {"shared-cache", Tr::tr("A folder or an HTTP(S) URL where a team shares results (or KILN_SHARED_CACHE)."),
             "location"},
            {"shared-cache-read-only", Tr::tr("Take results from the shared cache, and put none in.")}};
}

Result<QStringList> readPlatforms(const Invocation &call)
{
    const QStringList platforms = call.parser.values("platform");
    // A broken project is the command's to report.
    if (const auto project = call.session.loadProject(); project && !platforms.isEmpty())
        KILN_TRY((*project)->platforms.select(platforms));
    return platforms;
}

Result<BuildRequest> readBuildRequest(const Invocation &call)
{
    const auto platforms = readPlatforms(call);
    KILN_TRY(platforms);
    const auto memory = readSize(call, "memory", "KILN_MEMORY");
    KILN_TRY(memory);
    const auto cache = readSize(call, "cache-size", "KILN_CACHE_SIZE");
    KILN_TRY(cache);
    const auto sharedCache = openSharedCache(call);
    KILN_TRY(sharedCache);
    const int jobs = call.parser.value("jobs").toInt();
    if (call.parser.isSet("jobs") && (jobs < 1 || jobs > maxJobs))
        return makeError(Tr::tr("--jobs takes a whole number from 1 to %1.").arg(maxJobs));
    return BuildRequest{.platforms = *platforms,
                        .packages = call.parser.values("package"),
                        .jobs = jobs,
                        .memoryLimit = *memory,
                        .cacheLimit = *cache,
                        .sharedCache = *sharedCache};
}

int finishSharing(Console &console, const BuildRequest &request, BuildReport &report)
{
    if (!request.sharedCache)
        return 0;
    finishUploads(*request.sharedCache, console.monitor(), report);
    return request.sharedCache->uploadCount();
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
