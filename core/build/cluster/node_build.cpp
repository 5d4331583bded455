#include "core/build/cluster/node_build.h"

#include "core/base/installation.h"
#include "core/build/cache/shared_cache.h"
#include "core/build/engine/engine.h"
#include "core/build/schedule/cache_exchange.h"
#include "core/project/write_checks.h"

#include <QTemporaryDir>

namespace kiln {
namespace {

QString taskFile(const QString &planFolder, const QString &kind, int task)
{
    return planFolder + u"/task-%1.%2.json"_s.arg(task).arg(kind);
}

Result<void> writeTaskFile(const QString &planFolder, const QString &kind, int task, QJsonObject json)
{
    json.insert("format", "kiln-task-" + kind);
    json.insert("version", kilnVersion());
    return writeFile(taskFile(planFolder, kind, task), QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Result<QJsonObject> readTaskFile(const QString &planFolder, const QString &kind, int task)
{
    const QString file = taskFile(planFolder, kind, task);
    const auto bytes = readFile(file, 256 << 20);
    KILN_TRY(bytes);
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["format"] != "kiln-task-" + kind || json["version"] != kilnVersion())
        return makeError(Tr::tr("Another version of Kiln wrote this. Install the same one on every node."), file);
    return json;
}

} // namespace

Result<void> TaskPlan::write(const QString &planFolder, int task) const
{
    return writeTaskFile(planFolder, "plan", task,
                         {{"sources", QJsonArray::fromStringList(sources)},
                          {"platforms", QJsonArray::fromStringList(platforms)},
                          {"cache", cache.toJson()}});
}

Result<TaskPlan> TaskPlan::read(const QString &planFolder, int task)
{
    const auto json = readTaskFile(planFolder, "plan", task);
    KILN_TRY(json);
    return TaskPlan{toStringList(json->value("sources")), toStringList(json->value("platforms")),
                    CacheSettings::fromJson(json->value("cache").toObject())};
}

Result<void> TaskReport::write(const QString &planFolder, int task) const
{
    QJsonArray list;
    for (const Diagnostic &diagnostic : diagnostics)
        list.append(diagnostic.toJson());
    return writeTaskFile(
        planFolder, "report", task,
        {{"done", done}, {"total", total}, {"finished", isFinished}, {"ran", ran}, {"diagnostics", list}});
}

Result<TaskReport> TaskReport::read(const QString &planFolder, int task)
{
    const auto json = readTaskFile(planFolder, "report", task);
    KILN_TRY(json);
    TaskReport report{json->value("done").toInteger(), json->value("total").toInteger(),
                      json->value("finished").toBool(), json->value("ran").toInt()};
    for (const auto &diagnostic : json->value("diagnostics").toArray())
        report.diagnostics.append(Diagnostic::fromJson(diagnostic.toObject()));
    return report;
}

BuildReport buildAside(const Engine &project, const QString &folder, const BuildRequest &request,
                       const Monitor &monitor)
{
    const auto exists = Project::require(project.root());
    if (const auto allowed = checkOutsidePackages(project.root(), folder); !allowed)
        return {.diagnostics = {allowed.error()}};
    if (const auto made = exists ? makeFolder(folder) : exists; !made)
        return {.diagnostics = {made.error()}};
    // Commands get relative paths from the one to the other, which a link on the way would lead astray.
    Engine engine(QDir(project.root()).canonicalPath(), project.processors(), Folders(QDir(folder).canonicalPath()));
    const auto lock = engine.lock(monitor);
    if (!lock)
        return monitor.isCancelled() ? BuildReport{.cancelled = true} : BuildReport{.diagnostics = {lock.error()}};
    return engine.build(*lock, request, monitor, {}).report;
}

BuildReport runClusterTask(const Engine &project, const QString &planFolder, BuildRequest request,
                           const Monitor &monitor)
{
    const int task = std::exchange(request.shard, {}).number;
    const auto plan = TaskPlan::read(planFolder, task);
    if (!plan)
        return {.diagnostics = {plan.error()}};
    const QTemporaryDir local(QDir::tempPath() + "/kiln-task");
    if (!local.isValid())
        return {.diagnostics = {makeError(local.errorString(), QDir::tempPath())}};
    request.sources = QSet<QString>(plan->sources.begin(), plan->sources.end());
    request.platforms = plan->platforms;
    request.sharedCache = std::make_shared<SharedCache>(plan->cache);
    // Half of what the task may have, as on a machine of its own.
    if (request.memoryLimit == 0)
        request.memoryLimit = qint64(qEnvironmentVariableIntValue("SLURM_MEM_PER_NODE")) << 19;
    if (request.jobs == 0)
        request.jobs = qEnvironmentVariableIntValue("SLURM_CPUS_ON_NODE");

    TaskReport state;
    QDeadlineTimer nextWord(0);
    Monitor reporting = monitor;
    reporting.progress = [&](const Progress &progress) {
        if (progress.step != Progress::Step::Building)
            return;
        state = {progress.done, progress.total};
        // The submitter can do without progress.
        if (nextWord.hasExpired() && state.write(planFolder, task))
            nextWord.setRemainingTime(1000);
    };
    BuildReport report = buildAside(project, local.path(), request, reporting);
    finishUploads(*request.sharedCache, monitor, report);
    state = {state.done, state.total, !monitor.isCancelled(), report.ran, report.diagnostics};
    if (const auto written = state.write(planFolder, task); !written)
        report.diagnostics.append(written.error());
    return report;
}

} // namespace kiln
