#include "app/cli/build_options.h"

#include "core/build/cache/shared_cache.h"
#include "core/project/write_checks.h"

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
    if (const auto whole = settings.normalized(); whole && !whole->location.isEmpty() && !whole->isServer())
        KILN_TRY(checkOutsidePackages(call.session.root(), whole->location));
    return SharedCache::open(settings);
}

} // namespace

QCommandLineOption platformOption(bool withTargetAlias)
{
    return {QStringList{"t", "platform"} + (withTargetAlias ? QStringList{"target"} : QStringList()),
            Tr::tr("Only this platform. Repeat it for several. By default, generic and every platform."), "name"};
}

QCommandLineOption packageOption()
{
    return {"package", Tr::tr("Only this package. Repeat it for several."), "name"};
}

QCommandLineOption dryRunOption()
{
    return {"dry-run", Tr::tr("Say what would happen, and leave it at that.")};
}

QCommandLineOption strictOption()
{
    return {"strict", Tr::tr("Fail on any warning.")};
}

QList<QCommandLineOption> buildOptions()
{
    return {{{"j", "jobs"}, Tr::tr("Run this many jobs at once. By default, one for each core."), "count"},
            packageOption(),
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
                        .sharedCache = *sharedCache,
                        .strict = call.parser.optionNames().contains("strict")};
}

} // namespace kiln::cli
