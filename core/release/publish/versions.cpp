#include "core/release/publish/versions.h"

#include "core/base/text.h"
#include "core/release/publish/channel_ledger.h"
#include "core/release/publish/comparison.h"
#include "core/release/publish/release.h"

#include <QTemporaryDir>

#include <cerrno>

namespace kiln {
namespace {

/// Archives are copied whole, without a look inside.
constexpr int uncounted = -1;

/// A channel that has versions.
Result<OpenChannel> openChannel(const Project &project, const PublishRequest &request, const Monitor &monitor)
{
    const auto channel = Channel::of(project, request);
    KILN_TRY(channel);
    const Diagnostic nothing =
        makeError(Tr::tr("Nothing has been published to the channel \"%1\". Check its name and the publish "
                         "folder.")
                      .arg(channel->name),
                  channel->manifestFile);
    // Opening would make the folder of a mistyped name.
    if (channel->destination.isEmpty() && disk::status(channel->manifestFile.toStdString()).kind == disk::Kind::Missing)
        return nothing;
    auto open = OpenChannel::open(*channel, request.dryRun, monitor);
    if (open && open->history.latestVersion() == 0)
        return nothing;
    return open;
}

class Reissue
{
public:
    Reissue(const Project &project, const PublishRequest &request, const Monitor &monitor)
        : m_project(project), m_request(request), m_monitor(monitor)
    {}

    Result<void> run(const VersionName &origin, PublishReport &report)
    {
        const auto channel = Channel::of(m_project, m_request);
        KILN_TRY(channel);
        m_channel = *channel;
        report.manifestFile = m_channel.manifestFile;
        const auto version = choosePackages(origin, report.build.diagnostics);
        KILN_TRY(version);

        // Without the project's lock, only the channel's own folder is safe to stage in.
        std::optional<QTemporaryDir> scratch;
        if (m_request.dryRun && !scratch.emplace().isValid())
            return makeError(scratch->errorString(), QDir::tempPath());
        auto release =
            Release::begin(m_project, m_request, m_channel, scratch ? scratch->path() : m_channel.folder, m_monitor);
        KILN_TRY(release);
        release->keepDownloads();
        std::atomic<qint64> done = 0;
        const auto stageOne = [&](size_t number) {
            const auto counter = qScopeGuard([&] { ++done; });
            return stage(m_staged[number]);
        };
        KILN_TRY(release->forEach(m_staged.size(), stageOne, [&] {
            return Progress{Progress::Step::Archiving, done, std::ssize(m_staged), Tr::tr("the packages")};
        }));
        const auto review = release->finish(m_staged, *version, report);
        KILN_TRY(review);
        if (!m_request.dryRun)
            return {};
        listChanges(**review, m_project.platforms, describeVersion({version->copiedChannel, version->copiedVersion}),
                    m_monitor, report.build.diagnostics);
        return m_monitor.isCancelled() ? cancellation() : Result<void>();
    }

private:
    /// Gives what the new version's record takes from the origin.
    Result<History::Version> choosePackages(const VersionName &origin, Diagnostics &warnings)
    {
        const bool isPromotion = !origin.channel.isEmpty() && origin.channel != m_channel.name;
        const auto source =
            openChannel(m_project,
                        {.channel = isPromotion ? origin.channel : m_channel.name,
                         .stagingFolder = m_request.stagingFolder,
                         .publishFolder = m_request.publishFolder,
                         // Without a destination, it is only read.
                         .dryRun = m_request.dryRun
                                   || (isPromotion ? !m_project.publishing.destinations.contains(origin.channel)
                                                   : m_channel.destination.isEmpty()),
                         .destination = isPromotion ? std::nullopt : m_request.destination},
                        m_monitor);
        KILN_TRY(source);
        // A rehearsal of a rollback opens the same channel again, and says the same.
        if (isPromotion || !m_request.dryRun)
            warnings += source->warnings;
        const auto version =
            source->history.version(origin.number > 0 ? origin.number : source->history.latestVersion());
        if (!version)
            return version.error().inFile(source->channel.manifestFile);
        for (const auto &[platform, entries] : version->packages) {
            for (const auto &[name, entry] : entries) {
                const QString file = entry["file"].toString();
                if (!packageDigest(file))
                    return makeError(
                        Tr::tr("\"%1\" is not the name of a package. Restore this file from a backup.").arg(file),
                        source->channel.manifestFile);
                if (m_request.build.covers({name, platform}))
                    m_staged.push_back(
                        {.package = {.name = name, .platform = platform, .file = file, .resources = uncounted},
                         .origin = source->channel.path(file),
                         .entry = entry});
            }
        }
        KILN_TRY(checkChoices(*version));
        if (m_staged.empty())
            return makeError(Tr::tr("Version %1 has none of the chosen packages and platforms.").arg(version->number),
                             source->channel.manifestFile);
        if (source->mirror) {
            QStringList files;
            for (const StagedPackage &one : m_staged)
                files.append(one.package.file);
            KILN_TRY(source->mirror->fetch(files));
        }
        // A promotion is the same release, for more players.
        return History::Version{.notes = isPromotion ? version->notes : QString(),
                                .copiedChannel = source->channel.name,
                                .copiedVersion = version->number};
    }

    Result<void> checkChoices(const History::Version &version) const
    {
        QStringList platforms, packages;
        for (const auto &[platform, entries] : version.packages) {
            platforms.append(platform);
            for (const auto &[name, entry] : entries)
                packages.append(name);
        }
        for (const QString &name : m_request.build.platforms) {
            if (!platforms.contains(name, Qt::CaseInsensitive))
                return makeError(Tr::tr("Version %1 has no platform \"%2\".").arg(version.number).arg(name)
                                 + didYouMean(name, platforms));
        }
        for (const QString &name : m_request.build.packages) {
            if (!packages.contains(name))
                return makeError(Tr::tr("Version %1 has no package \"%2\".").arg(version.number).arg(name)
                                 + didYouMean(name, packages));
        }
        return {};
    }

    /// Nothing if the file is not the package that its name promises.
    [[nodiscard]] std::optional<Content> readWhole(const QString &path, const QString &file) const
    {
        const auto content = streamFile(path.toStdString(), [&](QByteArrayView) {
            return m_monitor.isCancelled() ? cancellation() : Result<void>();
        });
        return content && content->digest == packageDigest(file) ? std::optional(*content) : std::nullopt;
    }

    Result<void> stage(StagedPackage &staged) const
    {
        const QString &file = staged.package.file;
        const auto content = readWhole(staged.origin, file);
        if (!content)
            return makeError(Tr::tr("This package, %1 (%2), is missing or damaged. Restore it from a backup, or choose "
                                    "another version.")
                                 .arg(staged.package.name, staged.package.platform),
                             staged.origin);
        staged.package.size = content->size;
        staged.archive = staged.origin;
        const QString published = m_channel.path(file);
        if (m_request.dryRun || published == staged.origin || readWhole(published, file))
            return {};

        auto copy = AtomicFile::create(published.toStdString());
        KILN_TRY(copy);
        KILN_TRY(streamFile(staged.origin.toStdString(), [&](QByteArrayView piece) {
            return m_monitor.isCancelled() ? cancellation() : copy->write(piece);
        }));
        staged.files.push_back({file, *content, std::move(*copy)});
        return staged.files.back().checkReadsBack();
    }

    const Project &m_project;
    const PublishRequest &m_request;
    const Monitor &m_monitor;
    Channel m_channel;
    std::vector<StagedPackage> m_staged;
};

bool isLackOfRoom(const Diagnostic &error)
{
#ifdef EDQUOT
    if (error.message.contains(qt_error_string(EDQUOT)))
        return true;
#endif
    return error.message.contains(qt_error_string(ENOSPC));
}

/// On a full disk, as many of the pruned files go first as the manifest needs room for.
Result<void> saveMakingRoom(const OpenChannel &open, QStringList pruned)
{
    for (;;) {
        auto saved = open.history.save(open.channel.manifestFile);
        if (saved || pruned.isEmpty() || !isLackOfRoom(saved.error()))
            return saved;
        KILN_TRY(disk::remove(open.channel.path(pruned.takeLast()).toStdString()));
    }
}

} // namespace

Result<VersionList> listVersions(const Project &project, const PublishRequest &request, const Monitor &monitor)
{
    const auto channel = Channel::of(project, request);
    KILN_TRY(channel);
    const auto open = OpenChannel::open(*channel, request.dryRun || channel->destination.isEmpty(), monitor);
    KILN_TRY(open);
    VersionList list{.destination = channel->destination, .warnings = open->warnings};
    for (const int number : open->history.numbers())
        list.versions.push_back(*open->history.version(number));
    if (open->mirror) {
        list.live = open->mirror->seen().history.latestVersion();
        list.awaitsDeploy = open->mirror->seen().history != open->history;
    }
    return list;
}

PublishReport reissueVersion(const Project &project, const VersionName &origin, const PublishRequest &request,
                             const Monitor &monitor)
{
    return reportOn(project, {}, monitor,
                    [&](PublishReport &report) { return Reissue(project, request, monitor).run(origin, report); });
}

Result<void> annotateVersion(const Project &project, int number, const PublishRequest &request, const Monitor &monitor)
{
    KILN_TRY(History::checkNotes(request.notes));
    auto open = openChannel(project, request, monitor);
    KILN_TRY(open);
    if (const auto noted = open->history.setNotes(number, request.notes.trimmed()); !noted)
        return noted.error().inFile(open->channel.manifestFile);
    return request.dryRun ? Result<void>() : open->history.save(open->channel.manifestFile);
}

Result<Pruning> pruneVersions(const Project &project, Retention keep, const PublishRequest &request,
                              const Monitor &monitor)
{
    auto open = openChannel(project, request, monitor);
    KILN_TRY(open);
    Pruning pruning{.versions = open->history.numbers().mid(keep.newest), .warnings = open->warnings};
    pruning.versions.removeIf(
        [&](int number) { return number >= keep.from || number == open->history.latestVersion(); });
    const QSet<QString> before = open->history.mentions();
    for (const int number : std::as_const(pruning.versions))
        open->history.removeVersion(number);
    ChannelLedger ledger(open->channel.manifestFile);
    const QSet<QString> named = open->history.mentions();
    const auto unnamed = ledger.findUnnamed(named, before);
    KILN_TRY(unnamed);
    pruning.files = unnamed->keys();
    for (const qint64 size : *unnamed)
        pruning.bytes += size;
    if (request.dryRun)
        return pruning;
    if (!pruning.versions.isEmpty())
        KILN_TRY(saveMakingRoom(*open, pruning.files));
    for (const QString &file : std::as_const(pruning.files))
        KILN_TRY(disk::remove(open->channel.path(file).toStdString()));
    KILN_TRY(ledger.tidy(named));
    return pruning;
}

QString describeVersion(const VersionName &version)
{
    return Tr::tr("version %1 of %2").arg(QString::number(version.number), version.channel);
}

QString describeOrigin(const History::Version &version, const QString &channel)
{
    if (version.copiedVersion == 0)
        return {};
    return version.copiedChannel == channel
               ? Tr::tr("rollback to version %1").arg(version.copiedVersion)
               : Tr::tr("promoted from %1").arg(describeVersion({version.copiedChannel, version.copiedVersion}));
}

} // namespace kiln
