#include "core/release/publish/mirror.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace kiln {
namespace {

constexpr auto recordFormat = "kiln-deployed";
constexpr int recordVersion = 1;

bool isPackage(const QString &path, const QString &name)
{
    const auto content = streamFile(path.toStdString());
    return content && content->digest == packageDigest(name);
}

} // namespace

Mirror::Mirror(const Channel &channel, const Monitor &monitor)
    : m_channel(channel), m_destination(Destination::at(channel.destination, monitor))
{}

Result<Mirror> Mirror::open(const Channel &channel, const Monitor &monitor)
{
    Mirror mirror(channel, monitor);
    KILN_TRY(mirror.loadRecord());
    auto seen = mirror.lookAgain();
    KILN_TRY(seen);
    mirror.m_seen = std::move(*seen);
    if (mirror.m_seen.history.latestVersion() > 0)
        return mirror;
    for (const QString &name : mirror.m_seen.files.keys()) {
        if (name.endsWith(u".manifest"))
            return makeError(
                Tr::tr("The destination holds the game \"%1\". If that is this project, give publish.json that "
                       "\"name\". If not, choose another destination.")
                    .arg(name.section(u'.', 0, -2)),
                channel.destination);
    }
    if (const int last = mirror.m_base.latestVersion(); last > 0)
        return makeError(
            Tr::tr("The destination had version %1, and now has no manifest. Connect its drive, or restore it. "
                   "To fill it anew from this copy, delete %2.")
                .arg(QString::number(last), QDir::toNativeSeparators(mirror.recordFile())),
            channel.destination);
    return mirror;
}

Result<Mirror::Sighting> Mirror::lookAgain() const
{
    const QString name = m_channel.manifestName(), address = addressOf(m_channel.destination, name);
    // Only a list that was read, and lacks the manifest, shows that there is none.
    for (int triesLeft = 2;; --triesLeft) {
        const auto bytes = m_destination->read(name, maxJsonBytes);
        const auto files = m_destination->list();
        if (!files)
            return makeError(Tr::tr("The destination cannot be reached.") + u' ' + files.error().message,
                             m_channel.destination);
        if (!files->contains(name) && (!bytes || bytes->isEmpty()))
            return Sighting{{}, *files};
        const auto history = bytes ? History::parse(*bytes) : bytes.error();
        if (history)
            return Sighting{*history, *files};
        // A deploy may have replaced it in between.
        if (triesLeft == 0)
            return makeError(history.error().message + u' ' + Tr::tr("If it is damaged, restore it from a backup."),
                             address, history.error().position);
    }
}

Result<void> Mirror::loadRecord()
{
    // Without it, a merge keeps what either side has pruned, and loses nothing.
    const auto bytes = readFile(recordFile(), 4 * maxJsonBytes);
    const QJsonObject record = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    if (record["version"].toInt() > recordVersion)
        return makeError(Tr::tr("A newer Kiln wrote this. Use that one."), recordFile());
    if (record["format"] != recordFormat || record["destination"] != m_channel.destination)
        return {};
    if (const auto base = History::parse(record["manifest"].toString().toUtf8()))
        m_base = *base;
    m_unlisted = record["unlisted"].toVariant().toStringList();
    return {};
}

Result<void> Mirror::remember(const History &deployed, const QStringList &unlisted)
{
    if (deployed == m_base && unlisted == m_unlisted)
        return {};
    m_base = deployed;
    m_unlisted = unlisted;
    const QJsonObject record{{"format", recordFormat},
                             {"version", recordVersion},
                             {"destination", m_channel.destination},
                             {"manifest", QString::fromUtf8(deployed.toBytes())},
                             {"unlisted", QJsonArray::fromStringList(unlisted)}};
    return writeFile(recordFile(), QJsonDocument(record).toJson(), AtomicFile::Durability::Synced);
}

Result<QString> Mirror::setAside(const History &local, const QList<int> &numbers) const
{
    QString folder = m_channel.folder + "-unsent";
    for (int count = 2; QFileInfo::exists(folder + '/' + m_channel.manifestName()); ++count)
        folder = m_channel.folder + "-unsent-" + QString::number(count);
    KILN_TRY(makeFolder(folder));
    History kept = local;
    for (const int number : local.numbers()) {
        if (!numbers.contains(number)) {
            kept.removeVersion(number);
            continue;
        }
        for (const QString &name : local.version(number)->files().keys()) {
            const QFileInfo from(m_channel.path(name)), to(folder + '/' + name);
            if (!isChannelFile(name) || !from.exists() || to.exists())
                continue;
            if (QFile file(from.filePath()); !makeHardLink(to.filePath(), from.filePath()) && !file.copy(to.filePath()))
                return makeError(file.errorString(), to.filePath());
        }
    }
    KILN_TRY(kept.save(folder + '/' + m_channel.manifestName()));
    return QFileInfo(folder).fileName();
}

Result<History> Mirror::catchUp(const History &local, bool dryRun, Diagnostics &warnings)
{
    const History::Merge merged = merge(local);
    if (!merged.displaced.isEmpty()) {
        const auto aside = dryRun ? QString() : setAside(local, merged.displaced);
        KILN_TRY(aside);
        QStringList numbers;
        for (const int number : merged.displaced)
            numbers.prepend(QString::number(number));
        const QString cause = Tr::tr("Others deployed to %1 first, so it lacks this copy's version %2.")
                                  .arg(m_channel.destination, numbers.join(u", "));
        warnings.append(makeWarning(
            cause + u' '
            + (dryRun ? Tr::tr("That will be kept in a channel of its own.")
                      : Tr::tr("That is now in the channel \"%1\", from which it can be promoted.").arg(*aside))));
    }
    if (dryRun)
        return merged.history;
    if (merged.history != local)
        KILN_TRY(merged.history.save(m_channel.manifestFile));
    KILN_TRY(remember(m_seen.history, m_unlisted));
    return merged.history;
}

Result<void> Mirror::fetch(const QStringList &packages) const
{
    Destination::Files wanted;
    for (const QString &name : QSet<QString>(packages.begin(), packages.end())) {
        if (packageDigest(name) && m_seen.files.value(name, -1) >= 0 && !isPackage(m_channel.path(name), name))
            wanted.insert(name, m_seen.files[name]);
    }
    if (wanted.isEmpty())
        return {};
    const QString folder = m_channel.path(u".kiln-download"_s);
    KILN_TRY(removeTree(folder));
    const auto cleanUp = qScopeGuard([&] { (void)removeTree(folder); });
    KILN_TRY(m_destination->download(wanted, folder));
    for (const QString &name : wanted.keys()) {
        if (const QString path = folder + '/' + name; isPackage(path, name))
            KILN_TRY(disk::rename(path.toStdString(), m_channel.path(name).toStdString()));
    }
    return {};
}

Result<OpenChannel> OpenChannel::open(const Channel &channel, bool dryRun, const Monitor &monitor)
{
    OpenChannel open{channel};
    if (!dryRun || !channel.destination.isEmpty()) {
        auto lock = channel.lock(monitor);
        KILN_TRY(lock);
        open.lock.emplace(std::move(*lock));
    }
    auto history = History::load(channel.manifestFile);
    KILN_TRY(history);
    if (!channel.destination.isEmpty()) {
        auto mirror = Mirror::open(channel, monitor);
        KILN_TRY(mirror);
        history = open.mirror.emplace(std::move(*mirror)).catchUp(*history, dryRun, open.warnings);
        KILN_TRY(history);
    }
    open.history = *history;
    return open;
}

} // namespace kiln
