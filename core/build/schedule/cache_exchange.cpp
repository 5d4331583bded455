#include "core/build/schedule/cache_exchange.h"

namespace kiln {
namespace {

constexpr int downloadThreads = 8;
constexpr qint64 startingCreditMs = 6000;
constexpr qint64 creditMsPerJob = 20;
/// Asking in vain may cost this fraction of the time that building takes.
constexpr qint64 missShare = 4;

} // namespace

CacheExchange::CacheExchange(SharedCache &cache, const JobResources &shared, const std::vector<Job> &jobs,
                             int jobThreads)
    : m_cache(cache), m_shared(shared), m_jobs(jobs),
      m_downloader(cache.link(), shared.store, [this] { return isStopped(); }),
      m_creditMs(startingCreditMs * jobThreads)
{
    cache.beginBuild();
    m_pool.setMaxThreadCount(downloadThreads);
    for (size_t started = 1; !shared.force && started < std::min<size_t>(downloadThreads + 1, jobs.size()); ++started)
        m_pool.start([this] { lookAhead(); });
}

CacheExchange::~CacheExchange()
{
    m_isEnding = true;
    m_pool.waitForDone();
}

CacheExchange::Slot &CacheExchange::slotOf(const Job &job)
{
    const std::lock_guard lock(m_slotsMutex);
    return m_slots[&job];
}

const TargetContents &CacheExchange::targetOf(const Job &job, PlatformMask platforms) const
{
    return m_shared.survey.index->target(*job.package, std::countr_zero(platforms));
}

PlatformMask CacheExchange::lackingLocally(const Job &job, const TraceKey &key) const
{
    const std::vector<TracePtr> local = m_shared.survey.database.traces().find(key);
    PlatformMask lacking = 0;
    for (PlatformMask left = job.platforms; left != 0; left &= left - 1) {
        const auto isOutdated = [&](const TracePtr &trace) {
            return m_shared.survey.observer.findChange(targetOf(job, left), *trace).has_value();
        };
        if (std::ranges::all_of(local, isOutdated))
            lacking |= platformBit(std::countr_zero(left));
    }
    return lacking;
}

void CacheExchange::lookAhead()
{
    for (size_t next = m_next++; next < m_jobs.size() && m_cache.link().isUp() && !isStopped(); next = m_next++) {
        const Job &job = m_jobs[next];
        if (!job.recipe->needsWorker())
            continue;
        const auto source = m_shared.survey.database.digests().look(job.package->diskPath(*job.file));
        if (!source || !*source)
            continue;
        const TraceKey key{job.recipe->id, job.stem, (*source)->digest, job.file->path};
        const std::lock_guard lock(slotOf(job).mutex);
        if (!slotOf(job).lookup)
            lookUp(job, key, lackingLocally(job, key));
    }
}

CacheExchange::Lookup &CacheExchange::lookUp(const Job &job, const TraceKey &key, PlatformMask platforms)
{
    std::unique_ptr<Lookup> &lookup = slotOf(job).lookup;
    if (!lookup || lookup->source != key.source)
        lookup = std::make_unique<Lookup>(Lookup{key.source});
    platforms &= ~lookup->asked;
    lookup->asked |= platforms;
    if (platforms == 0)
        return *lookup;

    auto listed = readEntry(m_cache.link(), cacheKey(job.recipe->description, key), key.source,
                            [this](qint64) { return !isStopped(); });
    for (; platforms != 0; platforms &= platforms - 1) {
        const auto holds = [&, &target = targetOf(job, platforms)](const SharedResult &result) {
            Observer &observer = m_shared.survey.observer;
            return !observer.findChange(target, result.trace.tools)
                   && !observer.findChange(target, result.trace.observations);
        };
        const auto result = std::ranges::find_if(listed, holds);
        if (result == listed.end() || std::ranges::any_of(lookup->downloaded, holds))
            continue;
        const Downloader::Outcome outcome = m_downloader.download(*result, key.source);
        lookup->isDeclined |= outcome == Downloader::Outcome::QuickerToMake;
        if (outcome == Downloader::Outcome::Stored)
            lookup->downloaded.push_back(std::move(*result));
        listed.erase(result);
    }
    return *lookup;
}

std::vector<TracePtr> CacheExchange::fetch(const Job &job, const TraceKey &key, int platform)
{
    if (m_shared.force || !job.recipe->needsWorker())
        return {};
    QElapsedTimer clock;
    clock.start();
    const std::lock_guard lock(slotOf(job).mutex);
    Lookup &lookup = lookUp(job, key, platformBit(platform) | lackingLocally(job, key));
    qint64 savedMs = creditMsPerJob;
    for (const SharedResult &result : std::span(lookup.downloaded).subspan(lookup.adopted.size())) {
        savedMs += result.durationMs;
        lookup.adopted.push_back(m_shared.survey.database.traces().add(
            StoredTrace::pack(key, result.trace, result.madeAt, result.durationMs), result.trace.tools));
    }
    if ((m_creditMs += savedMs - clock.elapsed()) < 0)
        m_cache.link().giveUp(Tr::tr("The shared cache %1 is slower than building, so Kiln builds without it."));
    return lookup.adopted;
}

void CacheExchange::share(const JobOutcome &outcome)
{
    const Job &job = *outcome.job;
    if (!job.recipe->needsWorker())
        return;
    const std::lock_guard lock(slotOf(job).mutex);
    std::unique_ptr<Lookup> &lookup = slotOf(job).lookup;
    const bool isDeclined = lookup && lookup->isDeclined;
    // Emptied, but there, so that looking ahead passes it by.
    lookup = std::make_unique<Lookup>();
    const StoredTrace *previous = nullptr;
    for (const auto &[platform, placement, failure] : outcome.deliveries) {
        if (failure || placement.origin == Origin::SharedCache
            || std::exchange(previous, placement.trace.get()) == placement.trace.get())
            continue;
        const bool hasRun = placement.origin == Origin::Ran;
        m_creditMs += hasRun ? placement.trace->durationMs / missShare : 0;
        m_cache.upload({job.recipe->description, placement.trace, hasRun && !isDeclined}, m_shared.store);
    }
}

Diagnostics catchUpWithCache(SharedCache &cache, Survey &survey, const ObjectStore &store, const Monitor &monitor)
{
    if (cache.link().takesUploads() && !monitor.isCancelled()) {
        QHash<quint64, QByteArray> recipes;
        for (const Recipe *recipe : survey.index->recipes.all()) {
            if (recipe->needsWorker())
                recipes.insert(recipe->id, recipe->description);
        }
        std::vector<SharedCache::Offer> offers;
        QSet<qint64> seen;
        for (const auto &[name, record] : survey.database.targets()) {
            for (const Placement &placement : record.placements) {
                const TracePtr &trace = placement.trace;
                // The recipes of platforms that were not surveyed are known only from their notes.
                if (trace->storedBytes == 0 && !recipes.contains(trace->key.recipe))
                    continue;
                if (placement.origin == Origin::SharedCache || seen.contains(trace->id))
                    continue;
                QByteArray &recipe = recipes[trace->key.recipe];
                if (recipe.isEmpty())
                    recipe = survey.database.note(recipeNote(trace->key.recipe));
                seen.insert(trace->id);
                if (!recipe.isEmpty())
                    offers.push_back({recipe, trace});
            }
        }
        cache.catchUp(std::move(offers), store);
    }
    const auto warning = cache.link().takeWarning();
    if (warning && monitor.log)
        monitor.log({{Severity::Warning, warning->message}});
    return warning ? Diagnostics{*warning} : Diagnostics();
}

void finishUploads(SharedCache &cache, const Monitor &monitor, BuildReport &report)
{
    cache.finishUploads([&](qint64 waitedMs) {
        if (waitedMs > 1000)
            monitor.tell({.step = Progress::Step::Waiting, .subject = Tr::tr("uploads to the shared cache")});
        return !monitor.isCancelled();
    });
    if (const auto warning = cache.link().takeWarning())
        report.diagnostics.append(*warning);
}

} // namespace kiln
