#pragma once

#include "core/build/schedule/job_delivery.h"

namespace kiln {

/// Works through jobs, in order, on a pool of threads that each drive one worker.
class Scheduler
{
public:
    /// What happened since the last one.
    struct Batch
    {
        std::vector<JobOutcome> outcomes;
        QList<LogLine> log;
        const Job *running = nullptr;
    };

    Scheduler(Survey &survey, const ObjectStore &store, const BuildRequest &request, const Monitor &monitor);

    /// Blocks until the jobs are done or cancelled, or one finds the machine at fault. Calls `take` on
    /// this thread about 20 times a second; if that gives false, no further job starts.
    void run(const std::vector<Job> &jobs, const QString &scratchFolder, const std::function<bool(Batch &)> &take);
    [[nodiscard]] int workersStarted() const { return m_workersStarted; }

private:
    void work(const std::vector<Job> &jobs, const QString &scratchFolder);

    const int m_threadCount;
    const std::shared_ptr<SharedCache> m_sharedCache;
    JobResources m_shared;
    std::atomic<size_t> m_next = 0;
    std::atomic<int> m_workerJobsLeft = 0;
    std::atomic<int> m_workersStarted = 0;
    std::atomic<bool> m_isStopped = false;
    std::atomic<const Job *> m_running = nullptr;
    std::mutex m_mutex;
    std::condition_variable m_threadEnded;
    int m_threadsLeft = 0;
    Batch m_batch;
};

} // namespace kiln
