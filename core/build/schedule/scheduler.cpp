#include "core/build/schedule/scheduler.h"

#include "core/build/run/process_control.h"
#include "core/build/schedule/cache_exchange.h"

#include <QThreadPool>

namespace kiln {
namespace {

bool writeSameFiles(const Job &one, const Job &other)
{
    return one.stem == other.stem && one.package == other.package && (one.platforms & other.platforms) != 0;
}

} // namespace

Scheduler::Scheduler(Survey &survey, const ObjectStore &store, const BuildRequest &request, const Monitor &monitor,
                     const std::vector<Job> &planned)
    : m_threadCount(request.jobs > 0 ? request.jobs : QThread::idealThreadCount()), m_sharedCache(request.sharedCache),
      m_planned(planned),
      m_shared{.survey = survey,
               .store = store,
               .monitor = monitor,
               .force = request.force,
               .startsWorkers = request.startsWorkers,
               .memory =
                   MemoryGate(request.memoryLimit > 0 ? request.memoryLimit : process_control::availableMemory() / 2),
               .log =
                   [this](LogLine line) {
                       const std::lock_guard lock(m_mutex);
                       m_batch.log.append(std::move(line));
                   },
               .spareThreads = [this] { return m_threadCount / std::clamp(m_workerJobsLeft.load(), 1, m_threadCount); }}
{
    for (const Job &job : planned) {
        m_waiting.push_back(&job);
        m_workerJobsLeft += job.recipe->needsWorker();
    }
}

void Scheduler::putFirst(const std::vector<Job> &jobs)
{
    const std::lock_guard lock(m_mutex);
    for (const Job &job : jobs) {
        const auto covers = [&](const Job *other) {
            return other->file == job.file && other->recipe == job.recipe && (job.platforms & ~other->platforms) == 0;
        };
        if (std::ranges::any_of(m_urgent, covers))
            continue;
        if (const auto planned = std::ranges::find_if(m_waiting, covers); planned != m_waiting.end()) {
            m_urgent.push_back(*planned);
            m_waiting.erase(planned);
        } else {
            m_urgent.push_back(&m_added.emplace_back(job));
            m_workerJobsLeft += job.recipe->needsWorker();
        }
    }
}

bool Scheduler::isPlanned(const Job &job) const
{
    return !std::less()(&job, m_planned.data()) && std::less()(&job, m_planned.data() + m_planned.size());
}

Scheduler::Turn Scheduler::takeTurn()
{
    const auto takeFrom = [this](std::deque<const Job *> &queue, int threadLimit) -> const Job * {
        if (m_isStopped || m_shared.monitor.isCancelled() || std::ssize(m_running) >= threadLimit)
            return nullptr;
        const auto next = std::ranges::find_if(queue, [this](const Job *job) {
            return std::ranges::none_of(m_running, [&](const Job *other) { return writeSameFiles(*job, *other); });
        });
        if (next == queue.end())
            return nullptr;
        m_running.push_back(*next);
        queue.erase(next);
        return m_running.back();
    };
    if (const Job *job = takeFrom(m_urgent, 2 * m_threadCount))
        return {job, true};
    return {takeFrom(m_waiting, m_threadCount), false};
}

void Scheduler::work(Turn turn, const QString &scratchFolder)
{
    JobRunner runner(m_shared, scratchFolder);
    while (turn.job) {
        JobOutcome outcome = deliver(*turn.job, m_shared, runner);
        if (m_shared.exchange)
            m_shared.exchange->share(outcome);
        m_workerJobsLeft -= turn.job->recipe->needsWorker();
        if (outcome.fatal)
            m_isStopped = true;

        const std::lock_guard lock(m_mutex);
        m_batch.outcomes.push_back(std::move(outcome));
        std::erase(m_running, turn.job);
        const bool wasUrgent = std::exchange(turn, takeTurn()).isUrgent;
        if (wasUrgent || m_running.empty()) {
            m_isBatchDue = true;
            m_batchDue.notify_one();
        }
    }
    m_workersStarted += runner.workersStarted();
}

void Scheduler::run(const QString &scratchFolder, const std::function<bool(Batch &)> &take)
{
    using namespace std::chrono_literals;
    std::optional<CacheExchange> exchange;
    if (m_sharedCache && m_workerJobsLeft > 0)
        m_shared.exchange =
            &exchange.emplace(*m_sharedCache, m_shared, m_planned, int(std::min<qint64>(m_threadCount, jobCount())));
    QThreadPool pool;
    pool.setMaxThreadCount(2 * m_threadCount);
    for (int threadsStarted = 0;;) {
        std::unique_lock lock(m_mutex);
        for (Turn turn = takeTurn(); turn.job; turn = takeTurn()) {
            pool.start(
                [this, turn, folder = scratchFolder + '/' + QString::number(threadsStarted++)] { work(turn, folder); });
        }
        if (m_running.empty() && m_batch.outcomes.empty())
            return;
        m_batchDue.wait_for(lock, 50ms, [this] { return m_isBatchDue; });
        m_isBatchDue = false;
        Batch batch = std::exchange(m_batch, {});
        batch.running = m_running.empty() ? nullptr : m_running.back();
        lock.unlock();
        if (!take(batch))
            m_isStopped = true;
    }
}

} // namespace kiln
