#include "core/publish/publisher.h"

#include "core/project/config_editor.h"
#include "core/publish/history.h"
#include "core/publish/package_stager.h"

#include <QSemaphore>
#include <QtConcurrentMap>

namespace kiln {
namespace {

PublishConfig configInForce(const Project &project, const PublishRequest &request)
{
    PublishConfig config = project.publishing;
    for (const auto &[field, given] :
         {std::pair(&config.channel, request.channel), std::pair(&config.staging, request.stagingFolder),
          std::pair(&config.publish, request.publishFolder)}) {
        if (!given.isEmpty())
            *field = given;
    }
    return config;
}

Result<Channel> channelOf(const Project &project, const PublishConfig &config)
{
    if (!isPlainName(config.channel))
        return makeError(
            Tr::tr("\"%1\" cannot name a channel. Use a word with no slash or colon.").arg(config.channel));
    const QString below = '/' + config.name + '/' + config.channel;
    const Channel channel{config.channel, project.absolute(config.staging) + below,
                          project.absolute(config.publish) + below,
                          project.absolute(config.publish) + below + '/' + config.name + ".manifest"};
    for (const QString &folder : {channel.stagingFolder, channel.folder}) {
        if (folder.startsWith(project.root + "/packages/") || folder.startsWith(project.root + "/database/"))
            return makeError(Tr::tr("Kiln cannot publish into its own packages or database folder. Choose another."),
                             folder);
    }
    return channel;
}

class Publisher
{
public:
    Publisher(Engine::Outcome &built, const PublishRequest &request, const Monitor &monitor, PublishReport &report)
        : m_built(built), m_survey(*built.survey), m_project(m_survey.project), m_request(request), m_monitor(monitor),
          m_report(report)
    {}

    Result<void> run()
    {
        const PublishConfig config = configInForce(m_project, m_request);
        const auto channel = channelOf(m_project, config);
        KILN_TRY(channel);
        m_report.manifestFile = channel->manifestFile;
        if (m_project.packages.isEmpty())
            return makeError(Tr::tr("There is nothing to publish. Add a package, such as packages/Core.source."));
        // Before the slow part, and again under the lock.
        KILN_TRY(History::load(channel->manifestFile));
        if (!m_request.dryRun)
            KILN_TRY(prepareStaging(*channel));

        PackageStager stager(m_survey, *channel, m_request.dryRun, m_monitor);
        KILN_TRY(stageAll(stager));
        if (m_request.dryRun)
            return compareWithHistory(*channel, nullptr);
        KILN_TRY(saveConfiguration(config));
        KILN_TRY(makeFolder(channel->folder));
        const auto lock = FileLock::acquire(channel->folder, [&](const QString &holder) {
            m_monitor.tell({.step = Progress::Step::Waiting, .subject = holder});
            return !m_monitor.isCancelled();
        });
        KILN_TRY(lock);
        removeTemporaries(channel->folder);
        return compareWithHistory(*channel, &stager);
    }

private:
    static Result<void> prepareStaging(const Channel &channel)
    {
        if (channel.stagingFolder == channel.folder)
            return makeError(Tr::tr("The staging folder and the publish folder must differ."), channel.folder);
        removeTemporaries(channel.stagingFolder);
        return makeFolder(channel.stagingFolder);
    }

    Result<void> stageAll(PackageStager &stager)
    {
        std::vector<size_t> plans;
        Progress progress{.step = Progress::Step::Archiving};
        for (size_t number = 0; number < m_survey.plans.size(); ++number) {
            const TargetContents &target = *m_survey.plans[number].contents;
            if (!m_request.build.covers(target.name))
                continue;
            plans.push_back(number);
            for (const Placement &placement : m_survey.database.target(target.name).placements)
                progress.total += placement.trace->outputBytes;
        }
        m_monitor.tell(progress);

        std::vector<std::optional<Result<StagedPackage>>> results(m_survey.plans.size());
        QSemaphore finished;
        QThreadPool pool;
        pool.setMaxThreadCount(m_request.build.jobs > 0 ? m_request.build.jobs : QThread::idealThreadCount());
        auto all = QtConcurrent::map(&pool, plans, [&](size_t number) {
            const QSemaphoreReleaser releaser(finished);
            results[number].emplace(stager.stage(m_survey.plans[number], m_built.links[number]));
        });
        while (!finished.tryAcquire(int(plans.size()), 50)) {
            progress.done = std::min(stager.bytesWritten(), progress.total);
            m_monitor.tell(progress);
        }
        all.waitForFinished();
        for (const size_t number : plans) {
            KILN_TRY(*results[number]);
            m_staged.push_back(std::move(**results[number]));
        }
        m_survey.database.saveNotes();
        m_survey.database.saveDigests();
        return m_survey.database.commit();
    }

    Result<void> saveConfiguration(const PublishConfig &config) const
    {
        // So that a later Kiln, with other built-ins, ships the same things.
        if (!m_project.hasPipelineFile)
            KILN_TRY(writeFile(m_project.absolute("pipeline.json"), Pipeline::defaultText(m_project.processors),
                               AtomicFile::Durability::Synced));
        if (!m_request.saveConfig)
            return {};
        const QString file = m_project.absolute("publish.json");
        KILN_TRY(editConfigFile(file, {"staging"}, config.staging));
        KILN_TRY(editConfigFile(file, {"publish"}, config.publish));
        KILN_TRY(editConfigFile(file, {"channel"}, QJsonValue::Undefined));
        return editConfigFile(file, {"target"}, config.channel);
    }

    /// The last version's entries that this publish does not cover.
    [[nodiscard]] History::Packages keptFrom(History::Packages packages) const
    {
        for (auto &[platform, entries] : packages)
            std::erase_if(entries, [&](const auto &entry) { return m_request.build.covers({entry.first, platform}); });
        std::erase_if(packages, [](const auto &platform) { return platform.second.empty(); });
        return packages;
    }

    /// With a stager, also releases the packages and writes the new version.
    Result<void> compareWithHistory(const Channel &channel, const PackageStager *stager)
    {
        auto history = History::load(channel.manifestFile);
        KILN_TRY(history);
        const History::Packages before = history->latestPackages();
        History::Packages after = keptFrom(before);
        for (StagedPackage &staged : m_staged) {
            PublishedPackage &package = staged.package;
            const auto entries = before.find(package.platform);
            const QJsonObject old = entries != before.end() && entries->second.contains(package.name)
                                        ? entries->second.at(package.name)
                                        : QJsonObject();
            package.changed = old["file"] != package.file;
            after[package.platform][package.name] =
                package.changed ? QJsonObject{{"name", package.name}, {"file", package.file}} : old;
            m_report.packages.append(package);
        }
        for (const auto &[platform, entries] : before) {
            if (!after.contains(platform))
                m_report.build.diagnostics.append(
                    makeWarning(Tr::tr("The last version had the platform \"%1\", and this one does not. Add it to "
                                       "platform.json if games still use it.")
                                    .arg(platform),
                                "platform.json"));
        }
        if (m_monitor.isCancelled())
            return {};
        if (after != before)
            history->addVersion({.time = QDateTime::currentDateTimeUtc(), .packages = after});
        if (stager) {
            for (StagedPackage &staged : m_staged)
                KILN_TRY(stager->release(staged));
            if (after != before)
                KILN_TRY(history->save(channel.manifestFile));
        }
        m_report.isNewVersion = after != before;
        m_report.version = history->latestVersion();
        return {};
    }

    Engine::Outcome &m_built;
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
    PublishReport report{.build = built.report};
    if (!report.succeeded())
        return report;
    const auto published = Publisher(built, request, monitor, report).run();
    // A cancellation that came after the last step changes nothing.
    report.build.cancelled = report.version == 0 && monitor.isCancelled();
    if (!published && !report.build.cancelled)
        report.build.diagnostics.append(relativeTo(built.survey->project.root, published.error()));
    return report;
}

} // namespace kiln
