#pragma once

#include "core/build/cache/downloader.h"
#include "core/build/cache/shared_cache.h"
#include "core/build/schedule/job_delivery.h"

namespace kiln {

/// One run of jobs' dealings with the shared cache. Threads of its own download results ahead of the
/// jobs. Copies never go through it, being quicker to make. Safe on any thread.
class CacheExchange
{
public:
    CacheExchange(SharedCache &cache, const JobResources &shared, const std::vector<Job> &jobs, int jobThreads);
    ~CacheExchange();

    /// The job's results from the cache, with their files in the local store. Asks the cache about
    /// `platform` unless that was done ahead.
    [[nodiscard]] std::vector<TracePtr> fetch(const Job &job, const TraceKey &key, int platform);
    /// Offers what the job delivered to the cache.
    void share(const JobOutcome &outcome);

private:
    /// What is known for one job.
    struct Lookup
    {
        Digest source;
        PlatformMask asked = 0;
        bool isDeclined = false; ///< The cache has a result that is quicker to make.
        std::vector<SharedResult> downloaded;
        std::vector<TracePtr> adopted; ///< The first of those, once a job wants them.
    };

    struct Slot
    {
        std::mutex mutex;
        std::unique_ptr<Lookup> lookup;
    };

    void lookAhead();
    Lookup &lookUp(const Job &job, const TraceKey &key, PlatformMask platforms);
    [[nodiscard]] PlatformMask lackingLocally(const Job &job, const TraceKey &key) const;
    [[nodiscard]] const TargetContents &targetOf(const Job &job, PlatformMask platforms) const;
    [[nodiscard]] Slot &slotOf(const Job &job);
    [[nodiscard]] bool isStopped() const { return m_isEnding || m_shared.monitor.isCancelled(); }

    SharedCache &m_cache;
    const JobResources &m_shared;
    const std::vector<Job> &m_jobs;
    Downloader m_downloader;
    std::mutex m_slotsMutex;
    std::unordered_map<const Job *, Slot> m_slots; ///< Also for jobs that a save adds.
    std::atomic<size_t> m_next = 0;
    std::atomic<bool> m_isEnding = false;
    std::atomic<qint64> m_creditMs; ///< How much longer jobs may wait for the cache than it has saved them.
    QThreadPool m_pool;
};

/// Ends a build that has a shared cache: offers it what was built without it, and gives the warning
/// that it has earned, if any.
[[nodiscard]] Diagnostics catchUpWithCache(SharedCache &cache, Survey &survey, const ObjectStore &store,
                                           const Monitor &monitor);

/// For a command that is about to exit. The report gets the cache's warning, if that is still to give.
void finishUploads(SharedCache &cache, const Monitor &monitor, BuildReport &report);

} // namespace kiln
