#include "core/build/plan/planner.h"

#include "core/base/text.h"

#include <QtConcurrentMap>

namespace kiln {
namespace {

std::optional<Digest> presentDigest(const std::string &file, FileDigests &digests)
{
    const auto sighting = digests.look(file);
    return sighting && *sighting ? std::optional((*sighting)->digest) : std::nullopt;
}

/// Safe on any thread.
class Judge
{
public:
    Judge(const TargetPlan &plan, Database &database, Observer &observer)
        : m_plan(plan), m_package(plan.contents->package), m_record(database.target(plan.contents->name)),
          m_database(database), m_observer(observer)
    {}

    Verdict verdictOn(const Resource &resource)
    {
        if (resource.obstacle)
            return {resource.obstacle->state, resource.obstacle->reason};
        if (const auto failure = m_record.failures.constFind(resource.stem); failure != m_record.failures.constEnd())
            return {State::Failed, failureReason(**failure, m_package.projectPath(resource.file->path))};
        const auto placement = m_record.placements.constFind(resource.stem);
        if (placement == m_record.placements.constEnd())
            return {State::New, m_notBuiltYet};
        const auto reason = whyStale(resource, *placement);
        return reason ? Verdict{State::Stale, *reason} : Verdict();
    }

    [[nodiscard]] bool sawTouchedOutputs() const { return m_sawTouchedOutputs; }

private:
    std::optional<QString> whyStale(const Resource &resource, const Placement &placement)
    {
        const TraceKey &built = placement.trace->key;
        if (built.path != resource.file->path) {
            return Tr::tr("it now comes from %1, not %2")
                .arg(toQString(fileNameOf(resource.file->path)), toQString(fileNameOf(built.path)));
        }
        if (digestOf(*resource.file) != built.source)
            return m_sourceChanged;
        if (built.recipe != resource.recipe->id)
            return recipeChange(built.recipe, *resource.recipe);
        if (auto change = m_observer.findChange(*m_plan.contents, *placement.trace))
            return change;
        if (const quint64 files = m_plan.folder.filesOf(resource.stem); files != placement.files) {
            if (!isInPlace(placement, m_plan.folder, m_database.digests()))
                return files == 0 ? m_outputDeleted : m_outputChanged;
            m_sawTouchedOutputs = true;
        }
        return std::nullopt;
    }

    std::optional<Digest> digestOf(const SourceFile &file)
    {
        if (const auto known = m_database.digests().known(file.stampKey))
            return known;
        return presentDigest(m_package.diskPath(file), m_database.digests());
    }

    QString recipeChange(quint64 before, const Recipe &after)
    {
        const std::lock_guard lock(m_mutex);
        QString &reason = m_recipeChanges[{before, after.id}];
        if (reason.isEmpty())
            reason = describeRecipeChange(m_database.note(recipeNote(before)), after.description);
        return reason;
    }

    const TargetPlan &m_plan;
    const SourcePackage &m_package;
    const TargetRecord &m_record;
    Database &m_database;
    Observer &m_observer;
    std::atomic<bool> m_sawTouchedOutputs = false;
    std::mutex m_mutex;
    std::map<std::pair<quint64, quint64>, QString> m_recipeChanges;
    // Shared by every resource that has them.
    const QString m_notBuiltYet = Tr::tr("not built yet");
    const QString m_sourceChanged = Tr::tr("the source changed");
    const QString m_outputDeleted = Tr::tr("its output was deleted");
    const QString m_outputChanged = Tr::tr("its output was changed in the target folder");
};

} // namespace

void judge(std::vector<TargetPlan> &plans, Database &database, Observer &observer, const Monitor &monitor)
{
    // One target at a time, so that no two threads read the same touched source.
    for (TargetPlan &plan : plans) {
        Judge judge(plan, database, observer);
        plan.verdicts.resize(plan.contents->resources.size());
        QtConcurrent::blockingMap(plan.verdicts, [&](Verdict &verdict) {
            const Resource &resource = plan.contents->resources[size_t(&verdict - plan.verdicts.data())];
            verdict = monitor.isCancelled() ? Verdict{State::Stale} : judge.verdictOn(resource);
        });
        plan.hasTouchedOutputs = judge.sawTouchedOutputs();
    }
}

bool isInPlace(const Placement &placement, const TargetFolder &folder, FileDigests &digests)
{
    const quint64 stem = placement.trace->key.stem;
    return folder.filesOf(stem) == placement.files
           || folder.holds(stem, placement.trace->outputs(),
                           [&](const std::string &file) { return presentDigest(file, digests); });
}

QString failureReason(const Failure &failure, const QString &source)
{
    const Diagnostic &error = *std::ranges::find_if(failure.diagnostics, &Diagnostic::isError);
    return error.file == source ? error.message : Tr::tr("%1 has an error: %2").arg(error.file, error.message);
}

bool isRequested(const BuildRequest &request, const TargetContents &target, const SourceFile &file)
{
    return request.covers(target.name)
           && (request.sources.isEmpty() || request.sources.contains(target.package.projectPath(file.path)));
}

std::vector<Job> planJobs(const std::vector<TargetPlan> &plans, const BuildRequest &request)
{
    std::vector<Job> jobs;
    QHash<std::pair<const SourceFile *, const Recipe *>, size_t> shared;
    for (const TargetPlan &plan : plans) {
        const TargetContents &contents = *plan.contents;
        for (const Resource &resource : contents.resources) {
            const bool isWanted = request.force || plan.verdicts[contents.indexOf(resource)].state != State::Built;
            if (!resource.recipe || !isWanted || !isRequested(request, contents, *resource.file))
                continue;
            size_t &number = shared[{resource.file, resource.recipe}];
            if (number == 0) {
                jobs.push_back({&contents.package, resource.file, resource.recipe, resource.stem});
                number = jobs.size();
            }
            jobs[number - 1].platforms |= platformBit(contents.platform);
        }
    }
    // Copies stay in folder order, which the disk likes.
    std::ranges::stable_sort(jobs, std::greater(),
                             [](const Job &job) { return job.recipe->needsWorker() ? job.file->size : -1; });
    return jobs;
}

} // namespace kiln
