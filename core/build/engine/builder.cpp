#include "core/build/engine/builder.h"

#include "core/base/ownership.h"
#include "core/base/text.h"
#include "core/build/link/package_index.h"
#include "core/build/link/project_problems.h"
#include "core/build/plan/target_claims.h"
#include "core/build/schedule/cache_exchange.h"
#include "core/build/schedule/scheduler.h"

namespace kiln {
namespace {

QStringList scriptsOf(const std::vector<Job> &jobs)
{
    std::set<const PipelineEntry *> entries;
    for (const Job &job : jobs)
        entries.insert(job.recipe->entry);
    QStringList scripts;
    for (const PipelineEntry *entry : entries) {
        if (entry->kind == PipelineEntry::Kind::Command)
            scripts.append(toStringList(entry->settings["command"]).join(u' '));
        else if (entry->kind == PipelineEntry::Kind::ContentJs)
            scripts.append("processors/" + entry->processor);
    }
    scripts.removeDuplicates();
    return scripts;
}

class Builder
{
public:
    Builder(Survey &survey, const Folders &folders, const BuildRequest &request, const Monitor &monitor,
            const BuildListener &listener)
        : m_survey(survey), m_database(survey.database), m_folders(folders), m_store(folders.store()),
          m_request(request), m_monitor(monitor), m_listener(listener)
    {}

    Build run(Extent extent)
    {
        const std::vector<Job> jobs =
            extent == Extent::Whole ? planJobs(m_survey.plans, m_request) : std::vector<Job>();
        if (!m_request.runScripts)
            m_report.untrustedScripts = scriptsOf(jobs);
        m_report.cancelled = m_monitor.isCancelled();
        if (m_report.cancelled || !m_report.untrustedScripts.isEmpty())
            return {m_report};

        if (!check(claimTargetFolders(m_survey, m_folders, m_request)))
            return {m_report};
        const bool followsKilledBuild = isOwnFolder(m_folders.scratch());
        for (const Recipe *recipe : m_survey.index->recipes.all())
            m_database.setNote(recipeNote(recipe->id), recipe->description);
        if (extent == Extent::Saved) {
            runJobs(jobs);
            // The scratch folder is the mark of a killed build, which the whole build must still find.
            if (!followsKilledBuild && m_report.diagnostics.isEmpty())
                check(removeOwnFolder(m_folders.scratch()));
            return {m_report};
        }
        for (TargetPlan &plan : m_survey.plans)
            restampTouchedOutputs(plan);
        runJobs(jobs);

        for (const TargetPlan &plan : m_survey.plans)
            dropObsolete(plan);
        std::vector<TargetLinks> links = link(m_survey);
        for (size_t number = 0; number < links.size(); ++number)
            check(finishFolder(m_survey.plans[number], links[number]));
        check(removeAbandonedTargets());
        tidyUp(followsKilledBuild);

        const ProjectProblems problems = gatherProblems(m_survey, links, m_request);
        m_report.failed = problems.failedSources;
        m_report.diagnostics = problems.diagnostics + m_report.diagnostics;
        if (m_request.sharedCache)
            m_report.diagnostics += catchUpWithCache(*m_request.sharedCache, m_survey, m_store, m_monitor);
        m_report.cancelled = m_monitor.isCancelled();
        return {m_report, std::move(links)};
    }

private:
    /// A fault of the machine. Its first is enough, since the rest follow from it.
    bool check(const Result<void> &result)
    {
        if (!result && m_report.diagnostics.isEmpty())
            m_report.diagnostics.append(relativeTo(m_survey.project.root, result.error()));
        return bool(result);
    }

    /// So that the next build need not look inside them.
    void restampTouchedOutputs(TargetPlan &plan)
    {
        if (!std::exchange(plan.hasTouchedOutputs, false))
            return;
        const TargetContents &target = *plan.contents;
        for (const Resource &resource : target.resources) {
            Placement placement = m_database.target(target.name).placements.value(resource.stem);
            const quint64 files = plan.folder.filesOf(resource.stem);
            if (plan.verdicts[target.indexOf(resource)].state == State::Built && files != placement.files) {
                placement.files = files;
                m_database.place(target.name, std::move(placement));
            }
        }
    }

    Result<void> commit()
    {
        m_database.saveNotes();
        return m_database.commit();
    }

    void runJobs(const std::vector<Job> &jobs)
    {
        Scheduler scheduler(m_survey, m_store, m_request, m_monitor, jobs);
        const auto takeSaves = [&] {
            if (m_listener.saved)
                scheduler.putFirst(planSavedJobs(m_survey, m_listener.saved(m_survey), m_request));
        };
        takeSaves();
        if (scheduler.jobCount() == 0 || !check(claimFolder(m_folders.scratch())))
            return;

        Progress progress{Progress::Step::Building, 0, scheduler.jobCount()};
        m_monitor.tell(progress);
        scheduler.run(m_folders.scratch(), [&](Scheduler::Batch &batch) {
            std::vector<ResourceIndex> settled;
            for (JobOutcome &outcome : batch.outcomes) {
                if (!scheduler.isPlanned(*outcome.job))
                    dropFailures(outcome);
                if (m_monitor.log)
                    batch.log += describe(outcome);
                record(outcome, settled);
            }
            const bool isRecorded = check(commit());
            if (m_listener.settled && !settled.empty())
                m_listener.settled(m_survey, settled);
            if (m_monitor.log && !batch.log.isEmpty())
                m_monitor.log(batch.log);
            takeSaves();
            progress.done += qint64(batch.outcomes.size());
            progress.total = scheduler.jobCount();
            progress.subject =
                batch.running ? batch.running->package->projectPath(batch.running->file->path) : QString();
            m_monitor.tell(progress);
            return isRecorded;
        });
        m_report.work.workersStarted = scheduler.workersStarted();
    }

    /// A save can name a file that is newer than the survey, so only the next build can say that it is at fault.
    void dropFailures(JobOutcome &outcome)
    {
        if (std::erase_if(outcome.deliveries, [](const auto &delivery) { return bool(delivery.failure); }) == 0)
            return;
        ++m_report.failed;
        outcome.ran = 0;
    }

    [[nodiscard]] QList<LogLine> describe(const JobOutcome &outcome) const
    {
        const Job &job = *outcome.job;
        const QString source = job.package->projectPath(job.file->path);
        QList<LogLine> lines;
        QHash<QString, qsizetype> indexOfText;
        const auto say = [&](Severity severity, const QString &text, int platform) {
            const qsizetype index = indexOfText.value(text, lines.size());
            if (index == lines.size()) {
                indexOfText.insert(text, index);
                lines.append({severity, text, source});
            }
            lines[index].platforms.append(m_survey.project.platforms.name(platform));
        };
        for (const auto &[platform, placement, failure] : outcome.deliveries) {
            for (const Diagnostic &diagnostic :
                 failure ? failure->diagnostics : warningsOf(*placement.trace, job.package->name))
                say(diagnostic.severity,
                    diagnostic.file == source && diagnostic.position.line == 0 ? diagnostic.message
                                                                               : diagnostic.toString(),
                    platform);
            if (!failure)
                say(Severity::Info, m_originTexts[size_t(placement.origin)], platform);
        }
        return lines;
    }

    void record(JobOutcome &outcome, std::vector<ResourceIndex> &settled)
    {
        const Job &job = *outcome.job;
        m_report.ran += outcome.ran;
        m_report.restored += outcome.restored;
        m_report.fetched += outcome.fetched;
        if (outcome.fatal)
            check(*outcome.fatal);
        for (auto &[platform, placement, failure] : outcome.deliveries) {
            const size_t number = m_survey.planIndex(*job.package, platform);
            TargetPlan &plan = m_survey.plans[number];
            const TargetContents &target = *plan.contents;
            const int index = target.indexOf(*target.findFile(*job.file));
            m_database.setFailure(target.name, job.stem, failure);
            if (failure) {
                plan.verdicts[index] = {State::Failed,
                                        failureReason(*failure, job.package->projectPath(job.file->path))};
                // The last good output stays, if it is still there.
                if (const Placement last = m_database.target(target.name).placements.value(job.stem);
                    last.trace && !isInPlace(last, plan.folder, m_database.digests()))
                    m_database.unplace(target.name, job.stem);
            } else {
                plan.verdicts[index] = {};
                m_database.place(target.name, std::move(placement));
            }
            settled.push_back({int(number), index});
        }
    }

    void dropObsolete(const TargetPlan &plan)
    {
        const TargetContents &target = *plan.contents;
        if (!m_request.covers(target.name))
            return;
        const TargetRecord &record = m_database.target(target.name);
        std::vector<quint64> obsolete;
        // Each resource that is built has a placement.
        if (std::ranges::count(plan.verdicts, State::Built, &Verdict::state) != record.placements.size()) {
            for (const auto &[stem, placement] : record.placements.asKeyValueRange()) {
                if (!target.findStem(stem) && !target.package.isUnreadable(placement.trace->key.path))
                    obsolete.push_back(stem);
            }
        }
        for (const quint64 stem : obsolete) {
            check(plan.folder.giveUp(stem, record.placements[stem].trace->outputs()));
            m_database.unplace(target.name, stem);
        }
        m_report.removed += int(obsolete.size());
        for (const quint64 stem : record.failures.keys()) {
            if (!target.findStem(stem))
                m_database.setFailure(target.name, stem, nullptr);
        }
    }

    Result<void> finishFolder(const TargetPlan &plan, const TargetLinks &links)
    {
        if (!m_request.covers(plan.contents->name))
            return {};
        const auto &placements = m_database.target(plan.contents->name).placements;
        return plan.folder.finish([&](quint64 stem) { return placements.contains(stem); },
                                  [&] { return updatePackageIndex(m_survey, plan, links); });
    }

    /// Those of packages and platforms that the project no longer has.
    Result<void> removeAbandonedTargets()
    {
        const Project &project = m_survey.project;
        auto targets = m_folders.existingTargets();
        for (const auto &[name, record] : m_database.targets())
            targets.push_back(name);
        for (const auto &[package, platform] : targets) {
            if (project.packages.contains(package) && project.platforms.names().contains(platform))
                continue;
            if (holdsBuildOf(m_folders, {package, platform}, project.name()))
                KILN_TRY(clearTargetFolder(m_folders.target(package, platform)));
            m_database.forgetTarget({package, platform});
        }
        return {};
    }

    void tidyUp(bool followsKilledBuild)
    {
        const qint64 limit = m_request.cacheLimit > 0 ? m_request.cacheLimit : ObjectStore::defaultLimit;
        const bool mayHaveGrown = m_report.ran + m_report.restored + m_report.removed > 0 || m_request.cacheLimit > 0;
        if (followsKilledBuild || (mayHaveGrown && ObjectStore::needsTrim(m_database.traces(), limit)))
            m_store.trim(m_database.traces(), limit);
        m_database.saveDigests();
        // After a failed commit the store holds files that no trace names, as after a kill.
        if (check(commit()))
            check(removeOwnFolder(m_folders.scratch()));
    }

    Survey &m_survey;
    Database &m_database;
    const Folders &m_folders;
    const ObjectStore m_store;
    const BuildRequest &m_request;
    const Monitor &m_monitor;
    const BuildListener &m_listener;
    BuildReport m_report;
    const std::array<QString, 3> m_originTexts{Tr::tr("Built"), Tr::tr("Restored from the cache"),
                                               Tr::tr("Fetched from the shared cache")};
};

} // namespace

Build runBuild(Survey &survey, const Folders &folders, const BuildRequest &request, const Monitor &monitor,
               const BuildListener &listener, Extent extent)
{
    return Builder(survey, folders, request, monitor, listener).run(extent);
}

} // namespace kiln
