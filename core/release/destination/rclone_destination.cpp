#include "core/release/destination/rclone_destination.h"

#include "core/base/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QtConcurrentMap>

namespace kiln {
namespace {

using enum Progress::Step;

constexpr auto namesFromInput = "--files-from-raw=-";
constexpr auto cacheForever = "--header-upload=Cache-Control: public, max-age=31536000, immutable";
constexpr auto cacheNever = "--header-upload=Cache-Control: no-cache";
/// WebDAV's way to rename onto a file, which an older rclone does not ask for. Other stores ignore it.
constexpr auto overwrite = "--header=Overwrite: T";

QByteArray lines(const QStringList &names)
{
    return names.join(u'\n').toUtf8() + '\n';
}

} // namespace

RcloneCall::Outcome RcloneDestination::attempt(RcloneCall call, Progress::Step step, qint64 total) const
{
    call.goOn = [&](qint64 bytes) {
        m_monitor.tell({step, std::min(bytes, total), total, m_place});
        return !m_monitor.isCancelled();
    };
    RcloneCall::Outcome outcome = call.run();
    if (!outcome.output)
        outcome.output = outcome.output.error().inFile(m_place);
    return outcome;
}

Result<QByteArray> RcloneDestination::run(RcloneCall call, Progress::Step step, qint64 total) const
{
    return attempt(std::move(call), step, total).output;
}

Result<RcloneDestination::Features> RcloneDestination::features()
{
    if (!m_features) {
        const auto said = run({{"backend", "features"}, {m_place}}, Uploading);
        KILN_TRY(said);
        const QJsonDocument store = QJsonDocument::fromJson(*said);
        m_features = Features{.writesInPlace = !store[u"Features"][u"BucketBased"].toBool(),
                              .hasChecksums = !store[u"Hashes"].toArray().isEmpty(),
                              .isSftp = store[u"String"].toString().startsWith(u"sftp://")};
    }
    return *m_features;
}

Result<Destination::Files> RcloneDestination::list()
{
    const QStringList command{"lsjson", "--no-modtime", "--no-mimetype"};
    const auto listed = attempt({command, {m_place}}, Downloading);
    Files files;
    // A wrong address is "not found" too, and then so is the remote's top.
    if (listed.isNotFound) {
        KILN_TRY(run({command, {m_place.first(m_place.indexOf(u':') + 1)}}, Downloading));
        return files;
    }
    KILN_TRY(listed.output);
    const QJsonDocument entries = QJsonDocument::fromJson(*listed.output);
    if (!entries.isArray())
        return makeError(Tr::tr("rclone's list of files cannot be read. Check its RCLONE_ variables."), m_place);
    for (const QJsonValue entry : entries.array())
        files.insert(entry[u"Name"].toString(), entry[u"IsDir"].toBool() ? -1 : entry[u"Size"].toInteger());
    return files;
}

Result<QByteArray> RcloneDestination::read(const QString &name, qint64 maxBytes)
{
    return run({{"cat", u"--head=%1"_s.arg(maxBytes)}, {addressOf(m_place, name)}}, Downloading);
}

Result<void> RcloneDestination::download(const Files &files, const QString &toFolder)
{
    KILN_TRY(run({{"copy", "--no-traverse", namesFromInput}, {m_place, toFolder}, lines(files.keys())}, Downloading,
                 totalSize(files)));
    return {};
}

Result<void> RcloneDestination::moveIn(const QStringList &names, const QString &from) const
{
    // One run for each, since rclone will not move a folder's files into its parent.
    QThreadPool pool;
    pool.setMaxThreadCount(4);
    const auto errors =
        QtConcurrent::blockingMapped<QList<std::optional<Diagnostic>>>(&pool, names, [&](const QString &name) {
            // If another deploy has brought the same file, that one stays.
            const RcloneCall call{{"moveto", "--size-only", overwrite},
                                  {addressOf(from, name), addressOf(m_place, name)},
                                  {},
                                  [this](qint64) { return !m_monitor.isCancelled(); }};
            const auto moved = m_monitor.isCancelled() ? makeError(Tr::tr("Cancelled.")) : call.run().output;
            return moved ? std::nullopt : std::optional(moved.error());
        });
    for (const std::optional<Diagnostic> &error : errors) {
        if (error)
            return error->inFile(m_place);
    }
    return {};
}

Result<void> RcloneDestination::upload(const Files &files, const QString &fromFolder, const QString &workFolder)
{
    const auto store = features();
    KILN_TRY(store);
    const QString target = store->writesInPlace ? addressOf(m_place, workFolder) : m_place;
    const QByteArray names = lines(files.keys());
    KILN_TRY(run(
        {{"copy", store->hasChecksums ? "--checksum" : "--size-only", "--no-traverse", cacheForever, namesFromInput},
         {fromFolder, target},
         names},
        Uploading, totalSize(files)));
    // Where there are checksums, copying has compared them.
    if (!store->hasChecksums) {
        if (const auto checked =
                run({{"check", "--download", "--one-way", namesFromInput}, {fromFolder, target}, names}, Uploading);
            !checked) {
            // Or the next try would keep what has the right size.
            if (store->writesInPlace && !m_monitor.isCancelled())
                (void)remove({{workFolder, -1}});
            return makeError(Tr::tr("The upload did not read back as it was sent.") + u' ' + checked.error().message,
                             m_place);
        }
    }
    if (!store->writesInPlace)
        return {};
    KILN_TRY(moveIn(files.keys(), target));
    return remove({{workFolder, -1}});
}

Result<void> RcloneDestination::write(const QString &name, const QByteArray &bytes)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return makeError(folder.errorString(), QDir::tempPath());
    KILN_TRY(writeFile(folder.filePath(name), bytes));
    KILN_TRY(
        run({{"copyto", "--no-check-dest", cacheNever}, {folder.filePath(name), addressOf(m_place, name)}}, Uploading));
    return {};
}

Result<void> RcloneDestination::replace(const QString &from, const QString &to)
{
    const QStringList places{addressOf(m_place, from), addressOf(m_place, to)};
    // If rclone looks and finds a file there, it deletes that first.
    auto moved = RcloneCall{{"moveto", "--no-check-dest", overwrite}, places}.run().output;
    // An older rclone does not know the SFTP request that renames onto a file.
    if (const auto store = moved ? Features() : features(); store && store->isSftp)
        moved = RcloneCall{{"moveto", "--ignore-times"}, places}.run().output;
    return moved ? Result<void>() : moved.error().inFile(m_place);
}

Result<void> RcloneDestination::remove(const Files &files)
{
    QStringList names;
    std::vector<RcloneCall> calls;
    for (const auto &[name, size] : files.asKeyValueRange()) {
        if (size < 0)
            calls.push_back({{"purge"}, {addressOf(m_place, name)}});
        else
            names.append(name);
    }
    if (!names.isEmpty())
        calls.push_back({{"delete", namesFromInput}, {m_place}, lines(names)});
    for (const RcloneCall &call : calls) {
        if (const auto outcome = attempt(call, Uploading); !outcome.isNotFound)
            KILN_TRY(outcome.output);
    }
    return {};
}

} // namespace kiln
