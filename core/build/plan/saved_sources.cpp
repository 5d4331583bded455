#include "core/build/plan/saved_sources.h"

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

} // namespace

std::vector<Job> planSavedJobs(Survey &survey, const std::set<KnownSource> &sources, const BuildRequest &request)
{
    if (!sources.empty())
        survey.observer.forget();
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

} // namespace kiln
