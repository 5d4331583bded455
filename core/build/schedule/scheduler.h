#pragma once

#include "core/build/schedule/job_delivery.h"

#include <deque>

namespace kiln {

/// Works through jobs, in order, on a pool of threads that each drive one worker. No two that write the same files
/// run at once.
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

    /// `planned` must outlive it.
    Scheduler(Survey &survey, const ObjectStore &store, const BuildRequest &request, const Monitor &monitor,
              const std::vector<Job> &planned);

    /// Puts jobs ahead of the planned ones. They do not wait for a thread to come free. A planned job that does the
    /// same and has not started moves up instead. Call it before run(), or from `take`.
    void putFirst(const std::vector<Job> &jobs);
    [[nodiscard]] bool isPlanned(const Job &job) const;
    /// The planned jobs and the added ones.
    [[nodiscard]] qint64 jobCount() const { return std::ssize(m_planned) + std::ssize(m_added); }

    /// Blocks until the jobs are done or cancelled, or one finds the machine at fault. Calls `take` on this thread
    /// about 20 times a second, and when a job that was put first ends; if that gives false, no further job starts.
    void run(const QString &scratchFolder, const std::function<bool(Batch &)> &take);
    [[nodiscard]] int workersStarted() const { return m_workersStarted; }

private:
    struct Turn
    {
        const Job *job = nullptr;
        bool isUrgent = false;
    };

    /// Needs m_mutex. It has no job if none may start now.
    [[nodiscard]] Turn takeTurn();
    void work(Turn turn, const QString &scratchFolder);

    const int m_threadCount;
    const std::shared_ptr<SharedCache> m_sharedCache;
    const std::vector<Job> &m_planned;
    std::deque<Job> m_added;
    JobResources m_shared;
    std::atomic<int> m_workerJobsLeft = 0;
    std::atomic<int> m_workersStarted = 0;
    std::atomic<bool> m_isStopped = false;

    std::mutex m_mutex; ///< For all that follows.
    std::condition_variable m_batchDue;
    bool m_isBatchDue = false;
    std::deque<const Job *> m_urgent;
    std::deque<const Job *> m_waiting;
    std::vector<const Job *> m_running; ///< In the order of their starts.
    Batch m_batch;
};

} // namespace kiln
