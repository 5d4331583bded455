#include "core/release/publish/publisher.h"

#include "core/build/link/roles.h"
#include "core/project/project_name.h"
#include "core/release/publish/archive_writer.h"
#include "core/release/publish/budgets.h"
#include "core/release/publish/comparison.h"
#include "core/release/publish/package_stager.h"
#include "core/release/publish/presets.h"

#include <QDir>

namespace kiln {
namespace {

class Publisher
{
public:
    Publisher(Engine::Outcome &built, const PublishRequest &request, const Monitor &monitor, PublishReport &report)
        : m_survey(*built.survey), m_project(m_survey.project), m_request(request), m_monitor(monitor), m_report(report)
    {}

    Result<void> run()
    {
        KILN_TRY(checkNameIsClear(m_project));
        const auto channel = Channel::of(m_project, m_request);
        KILN_TRY(channel);
        m_report.manifestFile = channel->manifestFile;
        if (m_project.packages.isEmpty())
            return makeError(Tr::tr("There is nothing to publish. Add a package, such as packages/Core.source."));
        if (m_request.build.platforms.isEmpty() && m_project.platforms.published().isEmpty())
            return makeError(Tr::tr("Every platform has \"publish\": false. Name one with --platform."),
                             "platform.json");
        m_report.build.diagnostics.append(checkLimits(m_survey, m_request.build));
        failOnWarnings(m_request.build, m_report.build.diagnostics);
        // A dry run goes on, to show what grew.
        if (!m_report.succeeded() && !m_request.dryRun)
            return {};

        // The project's lock covers the database's folder, and the channel's lock the staging folder.
        const QString workFolder =
            m_request.dryRun ? Folders(m_project.root).database() + "/rehearsal" : channel->stagingFolder;
        auto release = Release::begin(m_project, m_request, *channel, workFolder, m_monitor);
        KILN_TRY(release);
        KILN_TRY(checkNoPackageWasEmptied(*release));
        removeTemporaries(workFolder);
        KILN_TRY(makeFolder(workFolder));
        const bool writes = !m_request.dryRun || release->readsArchives();
        PackageStager stager(m_survey, *channel, writes ? workFolder : QString(), m_monitor);
        KILN_TRY(stageAll(*release, stager));
        if (!m_request.dryRun)
            KILN_TRY(saveConfiguration());
        const auto review = release->finish(m_staged, {}, m_report);
        KILN_TRY(review);
        stager.noteCheckedCopies(m_staged);
        return complete(**review);
    }

private:
    /// A drive that is not mounted, or a submodule that was not fetched, looks like an empty folder.
    Result<void> checkNoPackageWasEmptied(const Release &release) const
    {
        for (const TargetPlan &plan : m_survey.plans) {
            const TargetContents &target = *plan.contents;
            if (isInRelease(m_project, m_request.build, target.name) && target.package.files.empty()
                && release.sizeBefore(target.name.second, target.name.first) > archiveSize(m_survey, plan)
                && QDir(QString::fromStdString(target.package.folder))
                       .isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
                return makeError(Tr::tr("This folder is empty, but the last version had resources from it. Connect its "
                                        "drive, or check it out. To publish it empty, put a file named .keep in it."),
                                 Project::sourceFolder(target.name.first));
            }
        }
        return {};
    }

    Result<void> stageAll(const Release &release, PackageStager &stager)
    {
        std::vector<size_t> plans;
        qint64 total = 0;
        for (size_t number = 0; number < m_survey.plans.size(); ++number) {
            const TargetContents &target = *m_survey.plans[number].contents;
            if (!isInRelease(m_project, m_request.build, target.name))
                continue;
            plans.push_back(number);
            for (const Placement &placement : m_survey.database.target(target.name).placements)
                total += placement.trace->outputBytes;
        }
        m_staged.resize(plans.size());
        const auto stage = [&](size_t number) { return stager.stage(m_survey.plans[plans[number]], m_staged[number]); };
        KILN_TRY(release.forEach(plans.size(), stage, [&] {
            return Progress{Progress::Step::Archiving, std::min(stager.bytesWritten(), total), total,
                            Tr::tr("the packages")};
        }));
        m_survey.database.saveNotes();
        m_survey.database.saveDigests();
        return m_survey.database.commit();
    }

    Result<void> saveConfiguration() const
    {
        // So that a later Kiln, with other built-ins, ships the same things.
        if (!m_project.hasPipelineFile)
            KILN_TRY(writeFile(m_project.absolute("pipeline.json"), Pipeline::defaultText(m_project.processors),
                               AtomicFile::Durability::Synced));
        if (const auto pinned = pinName(m_project); !pinned)
            m_report.build.diagnostics.append({Severity::Info,
                                               Tr::tr("Add \"name\": \"%1\" here, so that a copy in another folder "
                                                      "publishes the same game. Kiln could not: %2")
                                                   .arg(m_project.name(), pinned.error().message),
                                               "publish.json"});
        return m_request.saveConfig ? saveAsDefaults(m_project, m_request) : Result<void>();
    }

    Result<void> complete(Review &review)
    {
        for (PackageReview &package : review.packages)
            package.budget = budgetOf(m_project, {package.name, package.platform});
        for (const PlatformDownload &download : review.downloads) {
            if (!m_project.platforms.names().contains(download.platform))
                m_report.build.diagnostics.append(
                    makeWarning(Tr::tr("The last version had the platform \"%1\", and this one does not. Add it to "
                                       "platform.json if games still use it.")
                                    .arg(download.platform),
                                "platform.json"));
        }
        if (!m_request.dryRun)
            return {};
        listChanges(review, m_survey, m_monitor, m_report.build.diagnostics);
        return m_monitor.isCancelled() ? cancellation() : Result<void>();
    }

    Survey &m_survey;
    const Project &m_project;
    const PublishRequest &m_request;
    const Monitor &m_monitor;
    PublishReport &m_report;
    std::vector<StagedPackage> m_staged;
};

} // namespace

PublishReport publishBuild(Engine::Outcome &built, const PublishRequest &request, const Monitor &monitor)
{
    if (!built.report.succeeded())
        return {built.report};
    return reportOn(built.survey->project, {built.report}, monitor,
                    [&](PublishReport &report) { return Publisher(built, request, monitor, report).run(); });
}

} // namespace kiln
