#include "core/build/schedule/scheduler.h"

#include "core/build/run/process_control.h"
#include "core/build/schedule/cache_exchange.h"

#include <QThreadPool>
#include <QtConcurrentRun>

namespace kiln {

Scheduler::Scheduler(Survey &survey, const ObjectStore &store, const BuildRequest &request, const Monitor &monitor)
    : m_threadCount(request.jobs > 0 ? request.jobs : QThread::idealThreadCount()), m_sharedCache(request.sharedCache),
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
{}

void Scheduler::work(const std::vector<Job> &jobs, const QString &scratchFolder)
{
    JobRunner runner(m_shared, scratchFolder);
    for (size_t next = m_next++; next < jobs.size() && !m_isStopped && !m_shared.monitor.isCancelled();
         next = m_next++) {
        m_running = &jobs[next];
        JobOutcome outcome = deliver(jobs[next], m_shared, runner);
        if (m_shared.exchange)
            m_shared.exchange->share(outcome);
        m_workerJobsLeft -= jobs[next].recipe->needsWorker();
        if (outcome.fatal)
            m_isStopped = true;
        const std::lock_guard lock(m_mutex);
        m_batch.outcomes.push_back(std::move(outcome));
    }
    m_workersStarted += runner.workersStarted();
}

void Scheduler::run(const std::vector<Job> &jobs, const QString &scratchFolder,
                    const std::function<bool(Batch &)> &take)
{
    using namespace std::chrono_literals;
    const int threads = int(std::min(size_t(m_threadCount), jobs.size()));
    m_threadsLeft = threads;
    m_workerJobsLeft = int(std::ranges::count_if(jobs, [](const Job &job) { return job.recipe->needsWorker(); }));
    std::optional<CacheExchange> exchange;
    m_shared.exchange =
        m_sharedCache && m_workerJobsLeft > 0 ? &exchange.emplace(*m_sharedCache, m_shared, jobs, threads) : nullptr;
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (int number = 0; number < threads; ++number) {
        (void)QtConcurrent::run(&pool, [&, number] {
            const auto ending = qScopeGuard([this] {
                const std::lock_guard lock(m_mutex);
                --m_threadsLeft;
                m_threadEnded.notify_one();
            });
            work(jobs, scratchFolder + '/' + QString::number(number));
        });
    }
    for (bool isDone = false; !isDone;) {
        std::unique_lock lock(m_mutex);
        isDone = m_threadEnded.wait_for(lock, 50ms, [this] { return m_threadsLeft == 0; });
        Batch batch = std::exchange(m_batch, {});
        lock.unlock();
        batch.running = m_running;
        if (!take(batch))
            m_isStopped = true;
    }
}

} // namespace kiln
