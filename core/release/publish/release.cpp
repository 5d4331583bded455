#include "core/release/publish/release.h"

#include "core/release/publish/download_files.h"
#include "core/release/publish/kept_references.h"

#include <QSemaphore>
#include <QtConcurrentMap>

#include <numeric>

namespace kiln {
namespace {

/// Empty if there is none.
QJsonObject entryOf(const History::Packages &packages, const QString &platform, const QString &name)
{
    const auto entries = packages.find(platform);
    return entries != packages.end() && entries->second.contains(name) ? entries->second.at(name) : QJsonObject();
}

/// Equal for two versions exactly when players get the same packages.
QByteArray filesOf(const History::Packages &packages)
{
    QString text;
    for (const auto &[platform, entries] : packages) {
        for (const auto &[name, entry] : entries)
            text += platform + u'/' + name + u'/' + entry["file"].toString() + u'\n';
    }
    return text.toUtf8();
}

std::optional<qint64> patchSize(const QJsonObject &entry, const QString &from)
{
    for (const QJsonValue patch : entry["patches"].toArray()) {
        if (patch["from"] == from)
            return patch["size"].toInteger();
    }
    return std::nullopt;
}

/// The last `count` files that a package had, other than its present one.
QStringList earlierFiles(const PublishedPackage &package, const std::vector<History::Version> &versions, int count)
{
    QStringList files;
    for (const History::Version &version : versions) {
        const QString file = entryOf(version.packages, package.platform, package.name).value("file").toString();
        if (files.size() < count && packageDigest(file) && file != package.file && !files.contains(file))
            files.append(file);
    }
    return files;
}

} // namespace

Release::Release(const Project &project, const PublishRequest &request, const Channel &channel, const Monitor &monitor)
    : m_project(project), m_request(request), m_channel(channel), m_monitor(monitor),
      m_config(configInForce(project, request))
{}

Result<Release> Release::begin(const Project &project, const PublishRequest &request, const Channel &channel,
                               const QString &workFolder, const Monitor &monitor)
{
    KILN_TRY(History::checkNotes(request.notes));
    Release release(project, request, channel, monitor);
    release.m_workFolder = workFolder;
    if (!request.dryRun) {
        auto lock = channel.lock(monitor);
        KILN_TRY(lock);
        release.m_lock.emplace(std::move(*lock));
    }
    const auto history = History::load(channel.manifestFile);
    KILN_TRY(history);
    release.m_history = *history;
    release.m_before = history->latestPackages();
    return release;
}

Result<void> Release::forEach(size_t count, const std::function<Result<void>(size_t)> &work,
                              const std::function<Progress()> &progress) const
{
    std::vector<size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::vector<Result<void>> results(count);
    QSemaphore finished;
    QThreadPool pool;
    pool.setMaxThreadCount(m_request.build.jobs > 0 ? m_request.build.jobs : QThread::idealThreadCount());
    auto all = QtConcurrent::map(&pool, numbers, [&](size_t number) {
        const QSemaphoreReleaser releaser(finished);
        results[number] = work(number);
    });
    m_monitor.tell(progress());
    while (!finished.tryAcquire(int(count), 50))
        m_monitor.tell(progress());
    all.waitForFinished();
    for (const Result<void> &result : results)
        KILN_TRY(result);
    return {};
}

qint64 Release::sizeOf(const QJsonObject &entry) const
{
    // content.js records no size.
    return entry.contains("size") ? entry["size"].toInteger() : m_channel.sizeOf(entry["file"].toString()).value_or(0);
}

qint64 Release::sizeBefore(const QString &platform, const QString &package) const
{
    return sizeOf(entryOf(m_before, platform, package));
}

qint64 Release::fullDownload(const QJsonObject &entry) const
{
    qint64 size = sizeOf(entry);
    for (const QJsonValue copy : entry["encodings"].toObject())
        size = std::min(size, copy.toInteger(size));
    return size;
}

bool Release::hasSoundCopy(StagedPackage &staged, const QString &compression) const
{
    const QString path = m_channel.path(compressedName(staged.package.file, compression));
    const disk::Status status = disk::status(path.toStdString());
    if (status.kind != disk::Kind::File
        || status.stamp.size != staged.entry.value("encodings")[compression].toInteger(-1))
        return false;
    // Unpacking a whole game at every publish would take longer than the rest.
    const QString stamp = QString::number(status.stamp.fingerprint());
    if (staged.checkedCopies.value(compression) != stamp
        && !copyGivesPackage(path, staged.package.file, compression, m_monitor))
        return false;
    staged.checkedCopies.insert(compression, stamp);
    return true;
}

bool Release::hasSoundPatch(const QJsonValue &patch) const
{
    const QString file = patch["file"].toString();
    const auto content = isChannelFile(file) ? streamFile(m_channel.path(file).toStdString()) : Diagnostic();
    return content && content->digest.toString() + ".patch" == file;
}

Result<void> Release::addCompressedCopies(StagedPackage &staged) const
{
    QJsonObject sizes = staged.entry.value("encodings").toObject();
    for (const QString &compression : {u"zstd"_s, u"gzip"_s}) {
        if (!m_config.compression.contains(compression) && !sizes.contains(compression))
            continue;
        if (hasSoundCopy(staged, compression))
            continue;
        auto copy = stageCompressedCopy({staged.archive, staged.package.file}, compression, m_workFolder, m_monitor);
        KILN_TRY(copy);
        sizes.insert(compression, copy->content.size);
        staged.files.push_back(std::move(*copy));
    }
    if (!sizes.isEmpty())
        staged.entry.insert("encodings", sizes);
    return {};
}

Result<void> Release::addPatches(StagedPackage &staged, const std::vector<History::Version> &earlier) const
{
    const PublishedPackage &package = staged.package;
    const QJsonValue listed = staged.entry.take("patches");
    QJsonArray patches;
    for (const QJsonValue patch : listed.toArray()) {
        if (hasSoundPatch(patch))
            patches.append(patch);
    }
    // Even an empty list says that the work was done.
    const bool isDone = !package.changed && listed.isArray() && listed.toArray() == patches;
    const QStringList origins = isDone ? QStringList() : earlierFiles(package, earlier, m_config.patches);
    for (const QString &from : origins) {
        if (patchSize({{"patches", patches}}, from))
            continue;
        if (const auto old = streamFile(m_channel.path(from).toStdString());
            !old || old->digest != packageDigest(from)) {
            staged.warnings.append(makeWarning(Tr::tr("It is missing or damaged, so players who have it get no patch "
                                                      "for %1 (%2). Restore it from a backup.")
                                                   .arg(package.name, package.platform),
                                               m_channel.path(from)));
            continue;
        }
        auto patch = stagePatch({m_channel.path(from), from}, {staged.archive, package.file},
                                fullDownload(staged.entry), m_workFolder, m_monitor);
        KILN_TRY(patch);
        if (!*patch)
            continue;
        patches.append(QJsonObject{{"from", from}, {"file", (*patch)->name}, {"size", (*patch)->content.size}});
        staged.files.push_back(std::move(**patch));
    }
    if (isDone || !patches.isEmpty() || !origins.isEmpty())
        staged.entry.insert("patches", patches);
    return {};
}

Result<void> Release::addDownloads(std::vector<StagedPackage> &staged) const
{
    std::vector<History::Version> earlier;
    for (const int number : m_config.patches > 0 ? m_history.numbers() : QList<int>())
        earlier.push_back(*m_history.version(number));
    std::atomic<qint64> done = 0;
    const auto work = [&](size_t number) -> Result<void> {
        if (!staged[number].archive.isEmpty()) {
            KILN_TRY(addCompressedCopies(staged[number]));
            KILN_TRY(addPatches(staged[number], earlier));
        }
        ++done;
        return {};
    };
    return forEach(staged.size(), work, [&] {
        return Progress{Progress::Step::Archiving, done, std::ssize(staged), Tr::tr("the downloads")};
    });
}

History::Packages Release::merged(const std::vector<StagedPackage> &staged) const
{
    History::Packages packages = m_before;
    for (auto &[platform, entries] : packages)
        std::erase_if(entries, [&](const auto &entry) { return m_request.build.covers({entry.first, platform}); });
    std::erase_if(packages, [](const auto &platform) { return platform.second.empty(); });
    for (const StagedPackage &one : staged)
        packages[one.package.platform][one.package.name] = one.entry;
    return packages;
}

Diagnostics Release::checkKeptPackages(const std::vector<StagedPackage> &staged, const History::Packages &after) const
{
    std::map<QString, std::map<QString, QString>> platforms;
    for (const StagedPackage &one : staged)
        platforms[one.package.platform][one.package.name] = one.origin;
    Diagnostics warnings;
    for (auto &[platform, paths] : platforms) {
        const auto &entries = after.at(platform);
        if (entries.size() == paths.size())
            continue;
        for (const auto &[name, entry] : entries)
            paths.try_emplace(name, m_channel.path(entry["file"].toString()));
        warnings += checkReferencesBetween(paths, platform);
    }
    return warnings;
}

std::shared_ptr<Review> Release::review(const std::vector<StagedPackage> &staged, const History::Packages &after) const
{
    auto review = std::make_shared<Review>(Review{.previousVersion = m_history.latestVersion()});
    std::map<QString, std::map<QString, PackageReview>> covered;
    for (const auto &[platform, entries] : m_before) {
        for (const auto &[name, entry] : entries) {
            if (m_request.build.covers({name, platform}))
                covered[platform][name] = {.change = Change::Removed,
                                           .sizeBefore = sizeOf(entry),
                                           .pathBefore = m_channel.path(entry["file"].toString())};
        }
    }
    for (const StagedPackage &one : staged) {
        PackageReview &package = covered[one.package.platform][one.package.name];
        package.size = one.package.size;
        package.path = one.origin;
        package.change = package.pathBefore.isEmpty() ? Change::Added
                         : one.package.changed        ? Change::Changed
                                                      : Change::Unchanged;
        const auto patch = patchSize(one.entry, package.pathBefore.section(u'/', -1));
        package.isPatched = patch.has_value();
        package.update = one.package.changed ? patch.value_or(fullDownload(one.entry)) : 0;
    }
    for (auto &[platform, packages] : covered) {
        PlatformDownload download{platform};
        for (auto &[name, package] : packages) {
            package.name = name;
            package.platform = platform;
            download.update += package.update;
            review->packages.push_back(std::move(package));
        }
        if (const auto entries = after.find(platform); entries != after.end()) {
            for (const auto &[name, entry] : entries->second)
                download.install += fullDownload(entry);
        }
        review->downloads.push_back(download);
    }
    return review;
}

Result<std::shared_ptr<Review>> Release::finish(std::vector<StagedPackage> &staged, History::Version version,
                                                PublishReport &report)
{
    for (StagedPackage &one : staged) {
        const QJsonObject old = entryOf(m_before, one.package.platform, one.package.name);
        one.package.changed = old["file"] != one.package.file;
        if (!one.package.changed)
            one.entry = old;
        one.entry.insert("name", one.package.name);
        one.entry.insert("file", one.package.file);
        one.entry.insert("size", one.package.size);
    }
    const QByteArray filesBefore = filesOf(m_before), files = filesOf(merged(staged));
    const QByteArray identity = Digest::of(filesBefore + '\n' + files).toString().toLatin1();
    if (!m_request.reviewed.isEmpty() && m_request.reviewed != identity)
        return makeError(Tr::tr("The project or the channel has changed since the review. Review it again."));

    KILN_TRY(addDownloads(staged));
    if (m_monitor.isCancelled())
        return cancellation();
    version.packages = merged(staged);
    version.time = QDateTime::currentDateTimeUtc();
    const QString notes = m_request.notes.trimmed();
    if (!notes.isEmpty())
        version.notes = notes;
    const auto outcome = review(staged, version.packages);
    outcome->identity = identity;
    report.build.diagnostics += checkKeptPackages(staged, version.packages);

    const bool isNew = files != filesBefore;
    if (isNew)
        m_history.addVersion(version);
    else
        m_history.replaceLatestPackages(version.packages);
    for (StagedPackage &one : staged) {
        report.packages.append(one.package);
        for (const Diagnostic &warning : std::as_const(one.warnings))
            report.build.diagnostics.append(relativeTo(m_project.root, warning));
        for (StagedFile &file : m_request.dryRun ? std::span<StagedFile>() : one.files)
            KILN_TRY(file.moveTo(m_channel));
    }
    if (!m_request.dryRun && version.packages != m_before)
        KILN_TRY(m_history.save(m_channel.manifestFile));
    if (!isNew && !notes.isEmpty())
        report.build.diagnostics.append(makeWarning(Tr::tr("There is no new version to take the notes.")));
    report.isNewVersion = isNew;
    report.version = m_history.latestVersion();
    report.review = outcome;
    return outcome;
}

PublishReport reportOn(const Project &project, PublishReport report, const Monitor &monitor,
                       const std::function<Result<void>(PublishReport &)> &steps)
{
    const auto outcome = steps(report);
    // A cancellation that came after the last step changes nothing.
    report.build.cancelled = !outcome && monitor.isCancelled();
    if (!outcome && !report.build.cancelled)
        report.build.diagnostics.append(relativeTo(project.root, outcome.error()));
    return report;
}

} // namespace kiln
