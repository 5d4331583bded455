#include "core/build/engine/quick_build.h"

#include "core/base/ownership.h"
#include "core/build/schedule/scheduler.h"

namespace kiln {
namespace {

bool isBuilt(Survey &survey, const TargetContents &target, const Resource &resource)
{
    const TracePtr trace = survey.database.target(target.name).placements.value(resource.stem).trace;
    const auto source = survey.database.digests().look(target.package.diskPath(*resource.file));
    return trace && source && *source
           && trace->key == TraceKey{resource.recipe->id, resource.stem, (*source)->digest, resource.file->path}
           && !survey.observer.findChange(target, *trace);
}

std::vector<Job> planQuickJobs(Survey &survey, const std::set<KnownSource> &sources, const BuildRequest &request)
{
    std::vector<Job> jobs;
    for (const auto &[package, file] : sources) {
        for (const TargetPlan &plan : survey.plans) {
            const TargetContents &target = *plan.contents;
            const Resource *resource = &target.package == package ? target.findFile(*file) : nullptr;
            if (!resource || !resource->recipe || !isRequested(request, target, *file)
                || (resource->entry->runsScript() && !request.runScripts) || isBuilt(survey, target, *resource))
                continue;
            auto job = std::ranges::find_if(
                jobs, [&](const Job &other) { return other.file == file && other.recipe == resource->recipe; });
            if (job == jobs.end())
                job = jobs.insert(jobs.end(), {package, file, resource->recipe, resource->stem});
            job->platforms |= platformBit(target.platform);
        }
    }
    return jobs;
}

/// Gives the line for the log.
LogLine record(Survey &survey, JobOutcome &outcome, std::vector<ResourceIndex> &placed)
{
    const Job &job = *outcome.job;
    LogLine line{.text = outcome.ran > 0 ? Tr::tr("Built") : Tr::tr("Restored from the cache"),
                 .source = job.package->projectPath(job.file->path)};
    survey.database.setNote(recipeNote(job.recipe->id), job.recipe->description);
    for (auto &[platform, placement, failure] : outcome.deliveries) {
        if (failure)
            continue;
        const size_t number = survey.planIndex(*job.package, platform);
        const TargetContents &target = *survey.plans[number].contents;
        const int index = target.indexOf(*target.findFile(*job.file));
        survey.plans[number].verdicts[index] = {};
        survey.database.setFailure(target.name, job.stem, nullptr);
        survey.database.place(target.name, std::move(placement));
        placed.push_back({int(number), index});
        line.platforms.append(target.name.second);
    }
    return line;
}

} // namespace

BuildReport buildQuickly(Survey &survey, const Folders &folders, const std::set<KnownSource> &sources,
                         const BuildRequest &request, const Monitor &monitor,
                         const std::function<void(const std::vector<ResourceIndex> &)> &settled)
{
    survey.observer.forget();
    const std::vector<Job> jobs = planQuickJobs(survey, sources, request);
    if (jobs.empty())
        return {};
    // The scratch folder is the mark of a running or a killed build, so it is left as it was found.
    const QString scratch = folders.scratch() + (isOwnFolder(folders.scratch()) ? "/quick" : "");
    BuildReport report{.failed = int(jobs.size())};
    if (!claimFolder(scratch))
        return report;

    const ObjectStore store(folders.store());
    Scheduler(survey, store, request, monitor).run(jobs, scratch, [&](Scheduler::Batch &batch) {
        std::vector<ResourceIndex> placed;
        for (JobOutcome &outcome : batch.outcomes) {
            const LogLine line = record(survey, outcome, placed);
            if (line.platforms.isEmpty())
                continue;
            batch.log.append(line);
            report.ran += outcome.ran;
            report.restored += outcome.restored;
            report.fetched += outcome.fetched;
            report.failed -= line.platforms.size() == std::popcount(outcome.job->platforms);
        }
        survey.database.saveNotes();
        if (!survey.database.commit())
            return false;
        settled(placed);
        if (monitor.log && !batch.log.isEmpty())
            monitor.log(batch.log);
        return true;
    });
    // What is left of it, the next full build clears.
    (void)removeOwnFolder(scratch);
    return report;
}

} // namespace kiln
