#pragma once

#include "core/release/destination/destination.h"
#include "core/release/publish/channel.h"
#include "core/release/publish/history.h"

namespace kiln {

/// A channel's folder as a copy of its destination. It has every version, but only the files that were made or
/// needed here. The caller holds the channel's lock.
class Mirror
{
public:
    /// The destination at one moment.
    struct Sighting
    {
        History history;
        Destination::Files files; ///< Listed after the manifest was read.
    };

    /// Looks at the destination. One that cannot be reached, has lost its manifest or holds another game is an error.
    [[nodiscard]] static Result<Mirror> open(const Channel &channel, const Monitor &monitor);

    [[nodiscard]] Destination &destination() const { return *m_destination; }
    [[nodiscard]] const Sighting &seen() const { return m_seen; }
    [[nodiscard]] Result<Sighting> lookAgain() const;
    /// This copy's history, brought up to the one that was seen.
    [[nodiscard]] History::Merge merge(const History &local) const
    {
        return History::merge(m_base, local, m_seen.history);
    }
    /// The same, and unless `dryRun` it is saved. Versions that it displaces become a channel of their own.
    Result<History> catchUp(const History &local, bool dryRun, Diagnostics &warnings);
    /// Downloads those of the packages that the folder lacks and the destination has. A damaged one is left there.
    Result<void> fetch(const QStringList &packages) const;

    /// Files there that the manifest may not name, but that a deploy from here has uploaded or has yet to delete.
    [[nodiscard]] const QStringList &unlisted() const { return m_unlisted; }
    /// Notes what the destination has, which the next merge starts from.
    Result<void> remember(const History &deployed, const QStringList &unlisted);

private:
    Mirror(const Channel &channel, const Monitor &monitor);
    [[nodiscard]] QString recordFile() const { return m_channel.path(u".kiln-deployed"_s); }
    Result<void> loadRecord();
    Result<QString> setAside(const History &local, const QList<int> &numbers) const;

    Channel m_channel;
    std::unique_ptr<Destination> m_destination;
    Sighting m_seen;
    History m_base;
    QStringList m_unlisted;
};

/// A channel and its history, which has been brought up to the destination's. It is locked for as long as this
/// lives, unless it is a dry run with no destination.
struct OpenChannel
{
    Channel channel;
    std::optional<FileLock> lock;
    std::optional<Mirror> mirror;
    History history;
    Diagnostics warnings;

    [[nodiscard]] static Result<OpenChannel> open(const Channel &channel, bool dryRun, const Monitor &monitor);
};

} // namespace kiln
