#include "core/build/cluster/cluster_build.h"

#include "core/base/installation.h"
#include "core/base/ownership.h"
#include "core/build/cache/shared_cache.h"
#include "core/build/cluster/slurm_array.h"
#include "core/build/cluster/task_split.h"
#include "core/build/engine/engine.h"

#include <QElapsedTimer>
#include <QThread>

namespace kiln {
namespace {

using namespace std::chrono_literals;

/// Long enough for Slurm's controller to be restarted.
constexpr auto silencePatience = 5min;
/// What a task needs besides its jobs: Kiln itself, and its idle workers.
constexpr qint64 taskOverheadBytes = 512 << 20;

QStringList variablesOf(const Pipeline &pipeline)
{
    QStringList names;
    for (const PipelineEntry &entry : pipeline.entries())
        names += toStringList(entry.settings["passEnvironment"]);
    return names;
}

/// NFS remembers for a while that a file was absent, unless its folder is opened.
void lookAfresh(const QString &folder)
{
    (void)disk::File::open(folder.toStdString());
}

class ClusterBuild
{
public:
    ClusterBuild(Engine &engine, const BuildRequest &request, const Monitor &monitor)
        : m_engine(engine), m_request(request), m_monitor(monitor)
    {}

    ClusterReport run(int maxTasks, const QStringList &sbatchOptions)
    {
        const auto built = build(maxTasks, sbatchOptions);
        m_report.build.cancelled = m_monitor.isCancelled();
        if (!built && !m_report.build.cancelled)
            m_report.build.diagnostics.append(relativeTo(m_engine.root(), built.error()));
        addTaskDiagnostics();
        m_report.build.diagnostics += m_warnings;
        return m_report;
    }

private:
    Result<void> build(int maxTasks, const QStringList &sbatchOptions)
    {
        KILN_TRY(Project::require(m_engine.root()));
        KILN_TRY(makeFolder(m_engine.folders().database()));
        const QString base = ownFolderPath(m_engine.folders().database() + "/slurm");
        const auto turn =
            FileLock::acquire(m_engine.folders().database() + "/kiln-slurm.lock", [&](const QString &holder) {
                m_monitor.tell({.step = Progress::Step::Waiting, .subject = holder});
                return !m_monitor.isCancelled();
            });
        KILN_TRY(turn);
        const auto plans = restoreAndSplit(maxTasks);
        KILN_TRY(plans);
        if (plans->empty() || m_monitor.isCancelled())
            return {};
        // Tasks could not hand anything in.
        if (m_request.sharedCache && !m_request.sharedCache->link().takesUploads())
            return makeError(Tr::tr("Nothing was submitted to Slurm, since the shared cache does not work."));

        // A name of its own, since the tasks of a submitter that was killed may still run.
        KILN_TRY(removeOwnFolder(base));
        KILN_TRY(claimFolder(base));
        const auto cleanUp = qScopeGuard([&] { (void)removeOwnFolder(base); });
        // The plans hold the cache's credentials.
        QFile::setPermissions(base, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_folder = base + '/' + QString::number(disk::now());
        const CacheSettings cache =
            m_request.sharedCache ? m_request.sharedCache->link().settings() : CacheSettings{m_folder + "/cache"};
        const auto array = submit(*plans, cache, sbatchOptions);
        KILN_TRY(array);
        KILN_TRY(follow(*array));
        return m_monitor.isCancelled() ? Result<void>() : collect(cache);
    }

    Result<Engine::Outcome> pass(const BuildRequest &request, const Engine::Listener &listener)
    {
        const auto lock = m_engine.lock(m_monitor);
        KILN_TRY(lock);
        return m_engine.build(*lock, request, m_monitor, listener);
    }

    Result<std::vector<TaskPlan>> restoreAndSplit(int maxTasks)
    {
        std::vector<Job> jobs;
        QHash<const SourceFile *, PlatformMask> restored;
        Engine::Listener listener;
        listener.surveyed = [&](const Survey &survey) {
            jobs = planJobs(survey.plans, m_request);
            restored.clear();
        };
        listener.settled = [&](const Survey &survey, const std::vector<ResourceIndex> &resources) {
            for (const auto &[plan, resource] : resources) {
                const TargetContents &target = *survey.plans[plan].contents;
                restored[target.resources[resource].file] |= platformBit(target.platform);
            }
        };
        BuildRequest restoring = m_request;
        restoring.startsWorkers = false;
        const auto outcome = pass(restoring, listener);
        KILN_TRY(outcome);
        m_report.build = outcome->report;
        if (outcome->links.empty())
            return std::vector<TaskPlan>();
        for (Job &job : jobs)
            job.platforms &= ~restored.value(job.file);
        std::erase_if(jobs, [](const Job &job) { return job.platforms == 0 || !job.recipe->needsWorker(); });
        m_variables = variablesOf(outcome->survey->project.pipeline);
        return splitByCost(*outcome->survey, jobs, maxTasks);
    }

    Result<SlurmArray> submit(std::vector<TaskPlan> plans, const CacheSettings &cache, const QStringList &sbatchOptions)
    {
        SlurmArray::Order order{.tasks = int(plans.size()),
                                .folder = m_folder,
                                .command = {companionProgram("kiln"), "build", "--silent", "--project", m_engine.root(),
                                            "--slurm-plan", m_folder},
                                .options = sbatchOptions,
                                .processors = m_request.jobs,
                                .memory = m_request.memoryLimit > 0 ? m_request.memoryLimit + taskOverheadBytes : 0,
                                .variables = m_variables};
        if (m_request.memoryLimit > 0)
            order.command << "--memory" << QString::number(m_request.memoryLimit);
        for (int task = 1; task <= order.tasks; ++task) {
            plans[task - 1].cache = cache;
            KILN_TRY(plans[task - 1].write(m_folder, task));
            m_sourceCounts.push_back(plans[task - 1].sources.size());
        }
        const auto array = SlurmArray::submit(order);
        if (!array)
            return makeError(Tr::tr("Cannot submit the build to Slurm. %1 Mend that, or build without --slurm.")
                                 .arg(array.error().message));
        m_tasks.resize(plans.size());
        m_report.job = array->id();
        m_report.tasks = order.tasks;
        say(Tr::tr("Submitted job %1, with %Ln task(s).", nullptr, order.tasks).arg(array->id()));
        return array;
    }

    void say(const QString &text) const
    {
        if (m_monitor.log)
            m_monitor.log({{.text = text, .source = "Slurm", .printed = true}});
    }

    /// Gives whether every task has finished.
    bool readReports()
    {
        lookAfresh(m_folder);
        Progress progress{Progress::Step::Building};
        for (int task = 1; task <= m_report.tasks; ++task) {
            TaskReport &known = m_tasks[task - 1];
            if (const auto report = known.isFinished ? Diagnostic() : TaskReport::read(m_folder, task)) {
                known = *report;
                if (known.isFinished)
                    say(Tr::tr("Task %1 of %2 has finished.").arg(task).arg(m_report.tasks));
            }
            progress.done += known.done;
            progress.total += std::max(known.total, m_sourceCounts[task - 1]);
        }
        m_monitor.tell(progress);
        return std::ranges::all_of(m_tasks, &TaskReport::isFinished);
    }

    /// Gives false if Slurm has not answered for too long, the array can never start, or the build is cancelled.
    bool awaitEnd(const SlurmArray &array)
    {
        const auto isCancelled = [this] { return m_monitor.isCancelled(); };
        QElapsedTimer clock;
        clock.start();
        QDeadlineTimer patience(silencePatience);
        QString pendingReason;
        for (QDeadlineTimer nextQuestion(1s); !readReports(); QThread::sleep(250ms)) {
            if (isCancelled() || patience.hasExpired())
                return false;
            if (!nextQuestion.hasExpired())
                continue;
            if (const auto standing = array.standing(isCancelled)) {
                if (!standing->isAlive)
                    break;
                const bool isNews = std::exchange(pendingReason, standing->pendingReason) != standing->pendingReason;
                if (isNews && !pendingReason.isEmpty())
                    say(Tr::tr("Job %1 is pending. Slurm's reason: %2").arg(array.id(), pendingReason));
                // Only when it is said twice, since a controller that is being set up anew may say it once.
                if (!isNews && standing->canNeverStart()) {
                    m_obstacle = pendingReason;
                    return false;
                }
                patience.setRemainingTime(silencePatience);
            }
            // Ever more rarely, since the controller is everyone's.
            nextQuestion.setRemainingTime(std::clamp<qint64>(clock.elapsed() / 10, 1000, 30'000));
        }
        return true;
    }

    Result<void> follow(const SlurmArray &array)
    {
        if (const auto ended = awaitEnd(array) ? Result<void>() : array.cancel(); !ended)
            m_warnings.append(makeWarning(Tr::tr("Job %1 may still run. %2 Cancel it with \"scancel %1\".")
                                              .arg(array.id(), ended.error().message)));
        if (!m_obstacle.isEmpty())
            return makeError(
                Tr::tr("Slurm job %1 can never start (%2), so it was cancelled. Ask for less, or for another "
                       "partition, with --slurm-option.")
                    .arg(array.id(), m_obstacle));
        readReports();
        for (int task = 1; task <= m_report.tasks; ++task) {
            m_report.ran += m_tasks[task - 1].ran;
            if (m_tasks[task - 1].isFinished || m_monitor.isCancelled())
                continue;
            ++m_report.lost;
            const QString words = array.lastWords(task);
            m_warnings.append(makeWarning(
                Tr::tr("Task %1 of Slurm job %2 was lost, so what it left was built here.").arg(task).arg(array.id())
                + (words.isEmpty() ? QString() : u' ' + Tr::tr("It said: %1").arg(words))));
        }
        return {};
    }

    Result<void> collect(CacheSettings cache)
    {
        BuildRequest request = m_request;
        if (!request.sharedCache) {
            cache.isReadOnly = true;
            request.sharedCache = std::make_shared<SharedCache>(cache);
        }
        if (!cache.isServer())
            lookAfresh(cache.location + "/ac");
        const auto outcome = pass(request, {});
        KILN_TRY(outcome);
        BuildReport &report = m_report.build;
        const BuildReport first = std::exchange(report, outcome->report);
        report.ran += first.ran;
        report.restored += first.restored;
        report.fetched += first.fetched;
        report.removed += first.removed;
        // The first pass's other diagnostics are repeated by now, or mended.
        for (const Diagnostic &diagnostic : first.diagnostics) {
            if (diagnostic.file.isEmpty() && !diagnostic.isError() && !report.diagnostics.contains(diagnostic))
                m_warnings.append(diagnostic);
        }
        return {};
    }

    /// What went wrong only on a node, such as a program that is missing there.
    void addTaskDiagnostics()
    {
        QSet<QString> known;
        for (const Diagnostic &diagnostic : std::as_const(m_report.build.diagnostics))
            known.insert(diagnostic.file.isEmpty() ? diagnostic.message : diagnostic.file);
        for (int task = 1; task <= m_report.tasks; ++task) {
            for (const Diagnostic &diagnostic : std::as_const(m_tasks[task - 1].diagnostics)) {
                const QString subject = diagnostic.file.isEmpty() ? diagnostic.message : diagnostic.file;
                if (diagnostic.severity == Severity::Info || known.contains(subject))
                    continue;
                known.insert(subject);
                m_warnings.append(makeWarning(Tr::tr("In Slurm task %1: %2").arg(task).arg(diagnostic.message),
                                              diagnostic.file, diagnostic.position));
            }
        }
    }

    Engine &m_engine;
    const BuildRequest &m_request;
    const Monitor &m_monitor;
    QString m_folder;
    QStringList m_variables;
    QString m_obstacle;                 ///< Why the array can never start.
    std::vector<qint64> m_sourceCounts; ///< By task, for progress until it starts.
    std::vector<TaskReport> m_tasks;
    Diagnostics m_warnings;
    ClusterReport m_report;
};

} // namespace

bool canCollectResults(const BuildRequest &request)
{
    return !request.sharedCache || !request.sharedCache->link().settings().isReadOnly;
}

ClusterReport buildOnCluster(Engine &engine, const BuildRequest &request, int maxTasks,
                             const QStringList &sbatchOptions, const Monitor &monitor)
{
    return ClusterBuild(engine, request, monitor).run(maxTasks, sbatchOptions);
}

} // namespace kiln
