#include "core/build/schedule/job_delivery.h"

#include "core/build/schedule/cache_exchange.h"

#include <QThread>

namespace kiln {
namespace {

constexpr int maxTries = 4;

class JobDelivery
{
public:
    JobDelivery(const Job &job, JobResources &shared, JobRunner &runner)
        : m_job(job), m_shared(shared), m_survey(shared.survey), m_runner(runner),
          m_sourceFile(job.package->diskPath(*job.file)), m_waiting(job.platforms)
    {
        m_outcome.job = &job;
    }

    JobOutcome run()
    {
        for (int tries = 1; m_waiting != 0 && !m_outcome.fatal && !m_shared.monitor.isCancelled(); ++tries) {
            if (tries > maxTries) {
                failAll(Tr::tr("The file kept changing while it was built. Build again once it is saved."));
            } else {
                // Gives whoever is writing the file time to finish.
                if (tries > 1)
                    QThread::msleep(10 << tries);
                if (const auto tried = tryAll(tries == maxTries); !tried)
                    m_outcome.fatal = tried.error();
            }
        }
        return std::move(m_outcome);
    }

private:
    void settle(int platform, Placement placement, FailurePtr failure)
    {
        m_waiting &= ~platformBit(platform);
        m_outcome.deliveries.push_back({platform, std::move(placement), std::move(failure)});
    }

    void failAll(const QString &message)
    {
        const FailurePtr failure = makeFailure(m_job, {makeError(message)});
        while (m_waiting != 0)
            settle(std::countr_zero(m_waiting), {}, failure);
    }

    /// Works from the source as it is now. Leaves platforms waiting if that changes.
    Result<void> tryAll(bool isLastTry)
    {
        const auto source = m_survey.database.digests().look(m_sourceFile);
        if (!source || !*source) {
            failAll(source ? Tr::tr("The file was deleted during the build. Build again.") : source.error().message);
            return {};
        }
        const TraceKey key{m_job.recipe->id, m_job.stem, (*source)->digest, m_job.file->path};
        const auto cached = m_shared.force ? std::vector<TracePtr>() : m_survey.database.traces().find(key);
        std::vector<Run> runs;
        while (m_waiting != 0) {
            const TargetPlan &plan = m_survey.plans[m_survey.planIndex(*m_job.package, std::countr_zero(m_waiting))];
            const int platform = plan.contents->platform;
            auto restored = restore(cached, plan, Origin::LocalCache);
            if (restored && !*restored && m_shared.exchange)
                restored = restore(m_shared.exchange->fetch(m_job, key, platform), plan, Origin::SharedCache);
            KILN_TRY(restored);
            if (*restored || (!m_shared.startsWorkers && m_job.recipe->needsWorker())) {
                m_waiting &= ~platformBit(platform);
                continue;
            }
            auto run = std::ranges::find_if(runs, [&](const Run &earlier) {
                return !m_survey.observer.findChange(*plan.contents, earlier.observations);
            });
            if (run == runs.end()) {
                auto fresh = m_runner.run(m_job, *plan.contents, key, (*source)->stamp, isLastTry);
                KILN_TRY(fresh);
                if (m_shared.monitor.isCancelled() && !fresh->trace)
                    return {};
                ++m_outcome.ran;
                run = runs.insert(runs.end(), std::move(*fresh));
            }
            if (run->failure) {
                settle(platform, {}, run->failure);
                continue;
            }
            const auto placed = run->trace ? place(run->trace, plan, Origin::Ran) : false;
            KILN_TRY(placed);
            if (!*placed)
                return {};
        }
        return {};
    }

    Result<bool> restore(const std::vector<TracePtr> &cached, const TargetPlan &plan, Origin origin)
    {
        for (const TracePtr &trace : cached) {
            if (m_survey.observer.findChange(*plan.contents, *trace))
                continue;
            const bool isCounted = std::ranges::any_of(m_outcome.deliveries,
                                                       [&](const auto &done) { return done.placement.trace == trace; });
            const auto placed = place(trace, plan, origin);
            KILN_TRY(placed);
            if (*placed) {
                m_outcome.restored += !isCounted;
                m_outcome.fetched += !isCounted && origin == Origin::SharedCache;
                return true;
            }
        }
        return false;
    }

    /// Gives false if a stored file is missing or damaged, or the source has changed.
    Result<bool> place(const TracePtr &trace, const TargetPlan &plan, Origin origin)
    {
        const auto files = plan.folder.place(m_job.stem, trace->outputs(), [&](const Output &output) {
            return output.content.digest == trace->key.source ? m_sourceFile
                                                              : m_shared.store.fileOf(output.content.digest);
        });
        KILN_TRY(files);
        if (*files)
            settle(plan.contents->platform, {.trace = trace, .files = **files, .origin = origin}, nullptr);
        return files->has_value();
    }

    const Job &m_job;
    JobResources &m_shared;
    Survey &m_survey;
    JobRunner &m_runner;
    const std::string m_sourceFile;
    PlatformMask m_waiting;
    JobOutcome m_outcome;
};

} // namespace

JobOutcome deliver(const Job &job, JobResources &shared, JobRunner &runner)
{
    return JobDelivery(job, shared, runner).run();
}

} // namespace kiln
