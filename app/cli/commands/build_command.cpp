#include "app/cli/build_options.h"
#include "app/cli/build_summary.h"
#include "core/build/cluster/cluster_build.h"

namespace kiln::cli {
namespace {

/// What a Slurm that is set up as it comes allows in one array.
constexpr int maxTasks = 1000;

QList<QCommandLineOption> teamOptions()
{
    return {
        {"shard", Tr::tr("Build only part K of N even parts of the project's jobs."), "K/N"},
        {"work-dir",
         Tr::tr("Keep the database and the target folders in this folder, and write nothing to the project."), "dir"},
        {"slurm", Tr::tr("Build on a Slurm cluster, in up to this many tasks."), "count"},
        {"slurm-option", Tr::tr("Pass this to sbatch, as in --slurm-option=--partition=art. Repeat it for several."),
         "option"},
        {"slurm-plan", Tr::tr("What --slurm gives its tasks: take the shard from the plan in this folder."), "dir"}};
}

Result<Shard> readShard(const QCommandLineParser &parser)
{
    if (!parser.isSet("shard"))
        return Shard();
    const QStringList parts = parser.value("shard").split(u'/');
    const Shard shard{parts.first().toInt(), parts.last().toInt()};
    if (parts.size() != 2 || shard.number < 1 || shard.number > shard.count)
        return makeError(Tr::tr("--shard takes K/N, with K from 1 to N, such as 2/8."));
    return shard;
}

Result<void> checkSlurm(const QCommandLineParser &parser)
{
    if (!parser.isSet("slurm"))
        return parser.isSet("slurm-option") ? makeError(Tr::tr("--slurm-option needs --slurm.")) : Result<void>();
    if (const int tasks = parser.value("slurm").toInt(); tasks < 1 || tasks > maxTasks)
        return makeError(Tr::tr("--slurm takes a whole number from 1 to %1.").arg(maxTasks));
    for (const QString other : {"force", "shard", "work-dir"}) {
        if (parser.isSet(other))
            return makeError(Tr::tr("--slurm cannot be combined with --%1.").arg(other));
    }
    return {};
}

Result<BuildRequest> readRequest(const Invocation &call)
{
    KILN_TRY(checkSlurm(call.parser));
    const auto shard = readShard(call.parser);
    KILN_TRY(shard);
    auto request = readBuildRequest(call);
    KILN_TRY(request);
    request->force = call.parser.isSet("force");
    request->shard = *shard;
    if (call.parser.isSet("slurm") && !canCollectResults(*request))
        return makeError(Tr::tr("--slurm brings results back through the shared cache, so that cannot be read-only."));
    return request;
}

int buildWithSlurm(const Invocation &call, const BuildRequest &request)
{
    ClusterReport report = call.session.buildOnCluster(request, call.parser.value("slurm").toInt(),
                                                       call.parser.values("slurm-option"), call.console.monitor());
    const int uploaded = finishSharing(call.console, request, report.build);
    QStringList lines{summaryOf(report.build)};
    if (!report.job.isEmpty())
        lines.prepend(Tr::tr("Slurm job %1: %2 processed in %Ln task(s).", nullptr, report.tasks)
                          .arg(report.job, QString::number(report.ran)));
    const QJsonObject slurm{{"job", report.job}, {"tasks", report.tasks}, {"lost", report.lost}, {"ran", report.ran}};
    return finishBuild(call.console, report.build, lines, {{"uploaded", uploaded}, {"slurm", slurm}});
}

BuildReport buildHere(const Invocation &call, const BuildRequest &request)
{
    const SessionMonitor monitor = call.console.monitor();
    if (call.parser.isSet("slurm-plan"))
        return call.session.runClusterTask(call.parser.value("slurm-plan"), request, monitor);
    if (call.parser.isSet("work-dir"))
        return call.session.buildAside(call.parser.value("work-dir"), request, monitor);
    return call.session.build(request, monitor);
}

int build(const Invocation &call)
{
    const auto request = readRequest(call);
    if (!request)
        return call.console.refuseUsage(request.error().message, toJson(BuildReport()));
    if (call.parser.isSet("slurm"))
        return buildWithSlurm(call, *request);
    BuildReport report = buildHere(call, *request);
    const int uploaded = finishSharing(call.console, *request, report);
    return finishBuild(call.console, report, {summaryOf(report)}, {{"uploaded", uploaded}});
}

} // namespace

Command buildCommand()
{
    return {.name = "build",
            .summary = Tr::tr("Build what changed, and go on past failures."),
            .options = QList{platformOption(), strictOption(),
                             QCommandLineOption("force", Tr::tr("Run every processor, even for what is built."))}
                       + buildOptions() + teamOptions(),
            .emptyDocument = toJson(BuildReport()),
            .run = build};
}

} // namespace kiln::cli
