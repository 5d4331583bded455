#include "core/release/sizes/published.h"

#include "core/release/publish/channel.h"
#include "core/release/publish/history.h"

namespace kiln::sizes {
namespace {

struct ChannelHistory
{
    Channel place;
    History history;

    [[nodiscard]] static Result<ChannelHistory> read(const Project &project, const ChannelChoice &choice)
    {
        const auto place = Channel::of(project, {.channel = choice.channel, .publishFolder = choice.publishFolder});
        const auto history = place ? History::load(place->manifestFile) : place.error();
        if (!history)
            return relativeTo(project.root, history.error());
        return ChannelHistory{*place, *history};
    }

    [[nodiscard]] Result<PublishedVersion> version(int number) const
    {
        const auto record = history.version(number);
        KILN_TRY(record);
        PublishedVersion version{place.name, number, record->time};
        for (const auto &[platform, entries] : record->packages) {
            for (const auto &[name, entry] : entries)
                version.files[{name, platform}] = place.path(entry["file"].toString());
        }
        return version;
    }
};

} // namespace

Result<std::optional<PublishedVersion>> findLatestVersion(const Project &project, const ChannelChoice &choice)
{
    const auto channel = ChannelHistory::read(project, choice);
    KILN_TRY(channel);
    const auto version = channel->version(channel->history.latestVersion());
    return version ? std::optional(*version) : std::nullopt;
}

Result<PublishedVersion> findVersion(const Project &project, const ChannelChoice &choice, int number)
{
    const auto channel = ChannelHistory::read(project, choice);
    KILN_TRY(channel);
    const int latest = channel->history.latestVersion();
    const auto version =
        latest > 0 ? channel->version(number > 0 ? number : latest)
                   : makeError(Tr::tr("Nothing is published in the channel \"%1\". Run \"kiln publish\", or name "
                                      "another channel.")
                                   .arg(channel->place.name));
    return version ? version : relativeTo(project.root, version.error().inFile(channel->place.manifestFile));
}

QList<PublishedVersion> readAllVersions(const Project &project)
{
    const PublishConfig &config = project.publishing;
    QStringList channels{config.channel};
    channels += QDir(project.absolute(config.publish) + '/' + config.name).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    channels.removeDuplicates();
    QList<PublishedVersion> versions;
    for (const QString &name : std::as_const(channels)) {
        const auto channel = ChannelHistory::read(project, {name});
        for (const int number : channel ? channel->history.numbers() : QList<int>())
            versions.append(*channel->version(number));
    }
    return versions;
}

} // namespace kiln::sizes
