#include "core/release/deploy/deploy.h"

#include "core/release/deploy/manifest_swap.h"
#include "core/release/publish/download_files.h"

#include <QElapsedTimer>
#include <QSysInfo>

namespace kiln {
namespace {

constexpr int maxAttempts = 8;

/// One try, from one look at the destination.
class Deployment
{
public:
    Deployment(const Channel &channel, Mirror &mirror, const Monitor &monitor, DeployReport &report)
        : m_channel(channel), m_mirror(mirror), m_there(mirror.seen()), m_monitor(monitor), m_report(report)
    {}

    Result<void> plan()
    {
        const auto local = History::load(m_channel.manifestFile);
        KILN_TRY(local);
        const History::Merge merged = m_mirror.merge(*local);
        if (!merged.gained.isEmpty())
            return refusal(merged);
        m_history = merged.history;
        if (m_history.latestVersion() == 0)
            return makeError(Tr::tr("Nothing has been published to the channel \"%1\". Run \"kiln publish\" first.")
                                 .arg(m_channel.name));
        m_report.diagnostics.clear();
        KILN_TRY(planUploads());
        planDeletions();
        m_report.previousVersion = m_there.history.latestVersion();
        return {};
    }

    Result<Swap> carryOut()
    {
        // If this is cut short, nothing else tells that these files are ours.
        KILN_TRY(m_history.save(m_channel.manifestFile));
        QStringList unlisted = m_mirror.unlisted() + m_uploads.keys() + m_deletions.keys();
        unlisted.removeDuplicates();
        KILN_TRY(m_mirror.remember(m_there.history, unlisted));
        if (!m_uploads.isEmpty())
            KILN_TRY(m_mirror.destination().upload(m_uploads, m_channel.folder, workFolder()));
        noteUploads();
        if (m_history != m_there.history) {
            auto swap = swapManifest(m_mirror, m_channel.manifestName(), m_history, m_needed);
            if (!swap || *swap == Swap::Overtaken)
                return swap;
        }
        noteResult();
        if (const auto tidied = tidyUp(); !tidied)
            m_report.diagnostics.append(
                makeWarning(Tr::tr("Old files may be left at the destination until the next deploy.") + u' '
                            + tidied.error().message));
        return Swap::Done;
    }

    void rehearse()
    {
        noteUploads();
        noteResult();
        m_report.deleted = m_deletions.keys();
    }

private:
    [[nodiscard]] Diagnostic refusal(const History::Merge &merged) const
    {
        const QString cause = Tr::tr("The destination has a version %1 that this copy lacks, so nothing was deployed.")
                                  .arg(merged.gained.first());
        const QString remedy =
            merged.displaced.isEmpty()
                ? Tr::tr("Bring this copy up to it with \"kiln history\", or publish again, and then deploy.")
                : Tr::tr("Update your sources and publish again, which goes on from that version, and then deploy.");
        return makeError(cause + u' ' + remedy, m_channel.destination);
    }

    [[nodiscard]] bool isSound(const QString &name) const
    {
        const QString path = m_channel.path(name);
        if (name.count(u'.') > 1)
            return copyGivesPackage(path, name.section(u'.', 0, 1), name.endsWith(u".zst") ? u"zstd"_s : u"gzip"_s,
                                    m_monitor);
        const auto content = streamFile(path.toStdString(), [this](QByteArrayView) {
            return m_monitor.isCancelled() ? cancellation() : Result<void>();
        });
        return content && name.startsWith(content->digest.toString());
    }

    Result<void> planUploads()
    {
        const int latest = m_history.latestVersion();
        QSet<QString> planned;
        for (const int number : QList{latest} + m_history.numbers()) {
            const Destination::Files files = m_history.version(number)->files();
            QStringList lacking;
            for (const auto &[name, size] : files.asKeyValueRange()) {
                if (planned.contains(name))
                    continue;
                planned.insert(name);
                const qint64 sizeThere = m_there.files.value(name, -1);
                if (sizeThere < 0 || (size >= 0 && sizeThere != size)) {
                    if (!isChannelFile(name) || !isSound(name)) {
                        lacking.append(name);
                        continue;
                    }
                    // Another version of zstd makes another copy, which is as good.
                    if (const qint64 sizeHere = m_channel.sizeOf(name).value_or(0); sizeHere != sizeThere)
                        m_uploads.insert(name, sizeHere);
                }
                if (number == latest || m_uploads.contains(name))
                    m_needed.append(name);
            }
            if (lacking.isEmpty())
                continue;
            const QString cause =
                Tr::tr("Version %1 needs this file, which is missing or damaged here and at the destination.")
                    .arg(number);
            if (number == latest)
                return makeError(cause + u' ' + Tr::tr("Publish again to mend it."), m_channel.path(lacking.first()));
            m_report.diagnostics.append(makeWarning(cause + u' ' + Tr::tr("Restore it, or prune that version."),
                                                    m_channel.path(lacking.first())));
        }
        return {};
    }

    /// Only what this channel's manifest named there, or this copy put there. Other files are the user's, or another
    /// deploy's.
    void planDeletions()
    {
        const QSet<QString> before = m_there.history.mentions(), after = m_history.mentions();
        const QSet<QString> unlisted(m_mirror.unlisted().begin(), m_mirror.unlisted().end());
        for (const auto &[name, size] : m_there.files.asKeyValueRange()) {
            if (isChannelFile(name) && size >= 0 && (isNamed(before, name) || unlisted.contains(name))
                && !isNamed(after, name))
                m_deletions.insert(name, size);
        }
    }

    /// The same for each deploy from this copy, so that it resumes.
    [[nodiscard]] QString workFolder() const
    {
        const quint64 inode = disk::status(m_channel.folder.toStdString()).stamp.inode;
        return workName("upload", fingerprint((QSysInfo::machineHostName() + m_channel.folder).toUtf8(), inode));
    }

    void noteUploads()
    {
        m_report.uploaded += m_uploads.keys();
        m_report.bytes += totalSize(m_uploads);
    }

    void noteResult()
    {
        m_report.version = m_history.latestVersion();
        m_report.replacedManifest = m_history != m_there.history;
    }

    Result<void> tidyUp()
    {
        KILN_TRY(m_mirror.remember(m_history, m_deletions.keys()));
        // A deploy that began before this version would be refused, so its upload is of no use.
        Destination::Files unwanted = m_there.files;
        unwanted.removeIf([&](const auto &file) {
            return !isUnfinishedUpload(file.key())
                   || (file.key() == workFolder() ? !m_uploads.isEmpty()
                                                  : m_report.version == m_report.previousVersion);
        });
        if (!m_deletions.isEmpty()) {
            // A still newer version may have brought one back.
            const auto now = m_mirror.lookAgain();
            KILN_TRY(now);
            const QSet<QString> named = now->history.mentions();
            m_deletions.removeIf([&](const auto &file) { return isNamed(named, file.key()); });
            unwanted.insert(m_deletions);
        }
        KILN_TRY(m_mirror.destination().remove(unwanted));
        m_report.deleted = m_deletions.keys();
        return m_mirror.remember(m_history, {});
    }

    const Channel &m_channel;
    Mirror &m_mirror;
    const Mirror::Sighting &m_there;
    const Monitor &m_monitor;
    DeployReport &m_report;
    History m_history;
    Destination::Files m_uploads;
    Destination::Files m_deletions;
    QStringList m_needed; ///< What must be there when the manifest is replaced.
};

Result<void> deploy(const Project &project, const PublishRequest &request, const Monitor &monitor, DeployReport &report)
{
    KILN_TRY(requireDestination(project, request));
    const Channel channel = *Channel::of(project, request);
    report.address = addressOf(channel.destination, channel.manifestName());
    const auto lock = channel.lock(monitor);
    KILN_TRY(lock);
    for (int attempt = 1, failures = 0; attempt <= maxAttempts && !monitor.isCancelled(); ++attempt) {
        auto mirror = Mirror::open(channel, monitor);
        KILN_TRY(mirror);
        Deployment deployment(channel, *mirror, monitor, report);
        KILN_TRY(deployment.plan());
        if (request.dryRun) {
            deployment.rehearse();
            return {};
        }
        QElapsedTimer clock;
        clock.start();
        const auto swap = deployment.carryOut();
        if (swap && *swap == Swap::Done)
            return {};
        // Another deploy may have cleared this one's files away, which the next look shows.
        if (!swap && ++failures == 2)
            return swap.error().inFile(channel.destination);
        giveWay(mirror->destination(), swap ? clock.elapsed() : 0, monitor);
    }
    return makeError(Tr::tr("Other deploys keep getting in this one's way. Try again when they have finished."),
                     channel.destination);
}

} // namespace

Result<void> requireDestination(const Project &project, const PublishRequest &request)
{
    const auto channel = Channel::of(project, request);
    KILN_TRY(channel);
    if (channel->destination.isEmpty())
        return makeError(
            Tr::tr("The channel \"%1\" has no destination. Give it a folder or a path on an rclone remote, as "
                   "in \"destinations\": {\"%1\": \"cdn:game/%1\"}.")
                .arg(channel->name),
            "publish.json");
    return {};
}

DeployReport deployChannel(const Project &project, const PublishRequest &request, const Monitor &monitor)
{
    DeployReport report;
    const auto outcome = deploy(project, request, monitor, report);
    report.cancelled = !outcome && monitor.isCancelled();
    if (!outcome && !report.cancelled)
        report.diagnostics.append(outcome.error());
    for (Diagnostic &diagnostic : report.diagnostics)
        diagnostic = relativeTo(project.root, diagnostic);
    return report;
}

} // namespace kiln
