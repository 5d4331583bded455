#pragma once

#include "core/build/run/worker.h"
#include "core/build/schedule/job_log.h"
#include "core/build/schedule/memory_gate.h"
#include "core/build/schedule/recording.h"
#include "core/build/store/object_store.h"

namespace kiln {

class CacheExchange;

/// What the threads of one build share.
struct JobResources
{
    Survey &survey;
    const ObjectStore &store;
    const Monitor &monitor;
    bool force = false;
    bool startsWorkers = true;
    MemoryGate memory;
    JobLog::Sink log;
    std::function<int()> spareThreads;
    CacheExchange *exchange = nullptr; ///< Null without a shared cache.
};

/// One run of a processor.
struct Run
{
    std::vector<Observation> observations; ///< Says which other platforms the outcome holds for.
    TracePtr trace;                        ///< Either this or `failure`, unless it must run again.
    FailurePtr failure;
};

/// Runs processors, and turns what they give into traces and stored files. It belongs to one thread.
class JobRunner
{
public:
    JobRunner(JobResources &shared, QString scratchFolder) : m_shared(shared), m_scratchFolder(std::move(scratchFolder))
    {}

    /// Gives an empty Run if an input changed meanwhile, unless `isLastTry`. An error means that the
    /// machine is at fault, not the source.
    Result<Run> run(const Job &job, const TargetContents &target, const TraceKey &key, const disk::Stamp &sourceStamp,
                    bool isLastTry);
    [[nodiscard]] int workersStarted() const { return m_worker.startCount(); }

private:
    Result<JobResult> execute(const Job &job, const JobOrder &order, bool usesWorker, Recording &recording,
                              JobLog &log);
    Result<void> storeOutputs(JobResult &result, const JobOrder &order, const Content &source, Trace &trace) const;

    JobResources &m_shared;
    QString m_scratchFolder;
    Worker m_worker;
    QSet<QString> m_vanished; ///< See Recording::addReported().
};

/// A failure of `job`, with its diagnostics' files made relative to the project.
[[nodiscard]] FailurePtr makeFailure(const Job &job, const Diagnostics &diagnostics, const QString &log = {});

} // namespace kiln
