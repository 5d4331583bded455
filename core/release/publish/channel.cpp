#include "core/release/publish/channel.h"

#include "core/release/publish/channel_ledger.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {

PublishConfig configInForce(const Project &project, const PublishRequest &request)
{
    PublishConfig config = project.publishing;
    for (const auto &[field, given] :
         {std::pair(&config.channel, request.channel), std::pair(&config.staging, request.stagingFolder),
          std::pair(&config.publish, request.publishFolder)}) {
        if (!given.isEmpty())
            *field = given;
    }
    config.patches = request.patches.value_or(config.patches);
    config.compression = request.compression.value_or(config.compression);
    if (request.destination)
        config.destinations.insert(config.channel, *request.destination);
    return config;
}

Result<Channel> Channel::of(const Project &project, const PublishRequest &request)
{
    const PublishConfig config = configInForce(project, request);
    if (!isPlainName(config.channel))
        return makeError(
            Tr::tr("\"%1\" cannot name a channel. Use a word with no slash or colon.").arg(config.channel));
    KILN_TRY(checkIsFolder(config.publish));
    KILN_TRY(checkIsFolder(config.staging));
    const QString below = '/' + config.name + '/' + config.channel;
    Channel channel{config.channel, project.absolute(config.staging) + below, project.absolute(config.publish) + below,
                    project.absolute(config.publish) + below + '/' + config.name + ".manifest"};
    if (const QString given = config.destinations.value(config.channel); !given.isEmpty()) {
        const auto place = parseDestination(given);
        KILN_TRY(place);
        if (const QString other = project.publishing.destinations.key(*place);
            !other.isEmpty() && other != channel.name)
            return makeError(Tr::tr("The channel \"%1\" has this destination too. Give each its own.").arg(other),
                             *place);
        channel.destination = isRemotePlace(*place)      ? *place
                              : place->startsWith(u"~/") ? QDir::homePath() + place->sliced(1)
                              : place->startsWith(u"//") ? *place
                                                         : project.absolute(*place);
    }
    for (const QString &folder : {channel.stagingFolder, channel.folder, channel.destination + '/'}) {
        if (folder.startsWith(project.root + "/packages/") || folder.startsWith(project.root + "/database/"))
            return makeError(Tr::tr("Kiln cannot publish into its own packages or database folder. Choose another."),
                             folder);
    }
    if (channel.stagingFolder == channel.folder)
        return makeError(Tr::tr("The staging folder and the publish folder must differ."), channel.folder);
    if (channel.destination == channel.folder || channel.destination == channel.stagingFolder)
        return makeError(Tr::tr("A destination must differ from the channel's own folders."), channel.destination);
    return channel;
}

std::optional<qint64> Channel::sizeOf(const QString &file) const
{
    const disk::Status status = disk::status(path(file).toStdString());
    return status.kind == disk::Kind::File ? std::optional(status.stamp.size) : std::nullopt;
}

Result<FileLock> Channel::lock(const Monitor &monitor) const
{
    KILN_TRY(makeFolder(folder));
    auto held = FileLock::acquire(folder, [&](const QString &holder) {
        monitor.tell({.step = Progress::Step::Waiting, .subject = holder});
        return !monitor.isCancelled();
    });
    if (held)
        removeTemporaries(folder);
    return held;
}

Result<void> StagedFile::checkReadsBack() const
{
    const auto found = streamFile(file.temporaryPath());
    if (!found || *found != content)
        return makeError(Tr::tr("%1 did not read back as it was written. Check this disk.").arg(name),
                         QFileInfo(path()).path());
    return {};
}

Result<void> StagedFile::moveTo(const Channel &channel)
{
    const std::string published = channel.path(name).toStdString();
    if (disk::status(published).kind == disk::Kind::Missing)
        KILN_TRY(ChannelLedger(channel.manifestFile).enter(name));
    if (disk::status(file.temporaryPath()).device == disk::status(channel.folder.toStdString()).device
        && file.commitAs(published, AtomicFile::Durability::Synced))
        return {};
    // A rename cannot cross file systems, nor mounts of one.
    auto created = AtomicFile::create(published);
    KILN_TRY(created);
    StagedFile copy{name, content, std::move(*created)};
    KILN_TRY(streamFile(file.temporaryPath(), [&](QByteArrayView piece) { return copy.file.write(piece); }));
    KILN_TRY(copy.checkReadsBack());
    return copy.file.commit(AtomicFile::Durability::Synced);
}

std::optional<Digest> packageDigest(const QString &file)
{
    constexpr auto suffix = ".package"_L1;
    return file.endsWith(suffix) ? Digest::fromHex(file.chopped(suffix.size())) : std::nullopt;
}

bool isChannelFile(const QString &file)
{
    static const QRegularExpression form(uR"(\A[0-9a-f]{64}\.(?:package|patch)(?:\.zst|\.gz)?\z)"_s);
    return file.contains(form);
}

Result<void> checkIsFolder(const QString &place)
{
    // Only its start, since a URL may hold a password.
    if (isRemotePlace(place))
        return makeError(
            Tr::tr("\"%1:…\" is not a folder on this machine. To upload a channel, set up a remote in rclone, "
                   "name it under \"destinations\" in publish.json, and publish with --deploy.")
                .arg(place.section(u':', 0, 0)));
    return {};
}

Diagnostic cancellation()
{
    return makeError(Tr::tr("The publish was cancelled."));
}

} // namespace kiln
