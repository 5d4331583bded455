#include "core/build/engine/engine.h"

#include "core/base/network_drive.h"
#include "core/base/text.h"
#include "core/build/plan/shards.h"
#include "core/sources/steps/file_steps.h"

#include <QThreadPool>

namespace kiln {
namespace {

Result<void> checkNames(const Project &project, const BuildRequest &request)
{
    KILN_TRY(project.platforms.select(request.platforms));
    for (const QString &name : request.packages) {
        if (!project.packages.contains(name)) {
            return makeError(Tr::tr("\"%1\" is not a package of this project, which has: %2.")
                                 .arg(name, project.packages.join(u", "))
                             + didYouMean(name, project.packages));
        }
    }
    return {};
}

} // namespace

Engine::Engine(QString root, Processors processors, Folders folders)
    : m_root(std::move(root)), m_processors(std::move(processors)), m_folders(std::move(folders))
{}

Result<std::shared_ptr<const Project>> Engine::loadProject() const
{
    ProcessorInfos infos;
    for (const auto &processor : m_processors)
        infos.append(processor->info());
    return Project::load(m_root, infos);
}

Result<FileLock> Engine::lock(const Monitor &monitor) const
{
    KILN_TRY(Project::require(m_root));
    if (const auto made = makeFolder(m_folders.database()); !made)
        return relativeTo(m_root, made.error());
    auto lock = FileLock::acquire(m_folders.lockFile(), [&](const QString &holder) {
        monitor.tell({.step = Progress::Step::Waiting, .subject = holder});
        return !monitor.isCancelled();
    });
    if (const auto claimed = lock ? m_folders.claim() : lock.error(); !claimed)
        return relativeTo(m_root, claimed.error());
    if (QFile::exists(m_folders.journal()))
        KILN_TRY(editing::finishSteps(m_root, m_folders.journal()));
    return lock;
}

Result<Database *> Engine::database(Database::Access access, Diagnostics &warnings)
{
    if (!m_database || !m_database->isCurrent()) {
        m_database.reset();
        const auto drive = isOnNetworkDrive(m_folders.database()) ? Database::Drive::Network : Database::Drive::Local;
        auto opened = Database::open(m_folders.databaseFile(), access, drive, warnings);
        if (!opened)
            return relativeTo(m_root, opened.error());
        m_database = std::move(*opened);
    }
    return m_database.get();
}

void Engine::keepDigestsIfIdle()
{
    if (!m_database->digests().hasUnsaved() || !m_database->isCurrent())
        return;
    if (const auto lock = FileLock::acquire(m_folders.lockFile(), [](const QString &) { return false; })) {
        m_database->saveDigests();
        // They only spare work, so losing them is no error.
        (void)m_database->commit();
    }
}

Result<std::unique_ptr<Survey>> Engine::survey(const QStringList &platforms, Database::Access access,
                                               const Monitor &monitor)
{
    monitor.tell({.step = Progress::Step::Checking});
    if (QFile::exists(m_folders.journal())) {
        // Whoever holds the lock is still at work on the edit.
        const std::atomic<bool> neverWaits = true;
        (void)lock({.cancel = &neverWaits});
    }
    const auto project = loadProject();
    KILN_TRY(project);
    const auto selected = (*project)->platforms.select(platforms);
    KILN_TRY(selected);

    // The sources, the target folders and the database each take a while, and need nothing of each other.
    std::vector<TargetPlan> plans;
    for (const QString &package : (*project)->packages) {
        for (const QString &platform : (*project)->platforms.namesOf(*selected))
            plans.push_back({.folder = TargetFolder(m_folders.target(package, platform))});
    }
    std::unique_ptr<const SourceIndex> index;
    Diagnostics warnings = (*project)->warnings;
    Result<Database *> opened = nullptr;
    // With a thread to spare, since a step that waited for its turn would end long after the others.
    QThreadPool pool;
    pool.setMaxThreadCount(QThread::idealThreadCount() + 1);
    pool.start([&] { index = std::make_unique<SourceIndex>(*project, m_processors, *selected); });
    pool.start([&] { opened = database(access, warnings); });
    for (TargetPlan &plan : plans)
        pool.start([&plan] { plan.folder.scan(); });
    pool.waitForDone();
    KILN_TRY(opened);

    auto survey = std::make_unique<Survey>(std::move(index), **opened);
    survey->plans = std::move(plans);
    for (size_t number = 0; number < survey->plans.size(); ++number)
        survey->plans[number].contents = &survey->index->targets[number];
    for (const Diagnostic &warning : std::as_const(warnings))
        survey->warnings.append(relativeTo(m_root, warning));
    for (const SourcePackage &package : survey->index->packages)
        survey->warnings += package.warnings;
    judge(survey->plans, survey->database, survey->observer, monitor);
    return survey;
}

Engine::Outcome Engine::tryBuild(const BuildRequest &request, const Monitor &monitor, const Listener &listener)
{
    if (m_database && !m_database->isCurrent())
        closeDatabase();
    const qint64 hashedBefore = m_database ? m_database->digests().filesHashed() : 0;
    const qint64 writtenBefore = m_database ? m_database->rowsWritten() : 0;
    auto surveyed =
        survey(listener.wantsAllPlatforms ? QStringList() : request.platforms, Database::Access::Write, monitor);
    if (const auto valid = surveyed ? checkNames((*surveyed)->project, request) : surveyed.error(); !valid)
        return {{.report = {.diagnostics = {valid.error()}}}};
    Survey &survey = **surveyed;
    if (listener.surveyed)
        listener.surveyed(survey);
    const BuildRequest share = narrowToShard(survey.plans, request);
    Build build = runBuild(survey, m_folders, share, monitor, listener);
    build.report.work.filesHashed = m_database->digests().filesHashed() - hashedBefore;
    build.report.work.rowsWritten = m_database->rowsWritten() - writtenBefore;
    return {std::move(build), std::move(*surveyed)};
}

Engine::Outcome Engine::build(const FileLock &, const BuildRequest &request, const Monitor &monitor,
                              const Listener &listener)
{
    Outcome outcome = tryBuild(request, monitor, listener);
    // Some damage shows only when its page is written to.
    if (m_database && m_database->isDamaged()) {
        outcome = {};
        closeDatabase();
        const Diagnostic warning = relativeTo(m_root, Database::setAside(m_folders.databaseFile()));
        outcome = tryBuild(request, monitor, listener);
        outcome.report.diagnostics.prepend(warning);
    }
    return outcome;
}

} // namespace kiln
