#include "core/release/publish/release.h"

#include "core/build/link/roles.h"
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

Release::Release(const Project &project, const PublishRequest &request, OpenChannel open, const Monitor &monitor)
    : m_project(project), m_request(request), m_open(std::move(open)), m_monitor(monitor),
      m_config(configInForce(project, request)), m_before(m_open.history.latestPackages())
{}

Result<Release> Release::begin(const Project &project, const PublishRequest &request, const Channel &channel,
                               const QString &workFolder, const Monitor &monitor)
{
    KILN_TRY(History::checkNotes(request.notes));
    auto open = OpenChannel::open(channel, request.dryRun, monitor);
    KILN_TRY(open);
    Release release(project, request, std::move(*open), monitor);
    release.m_workFolder = workFolder;
    return release;
}

void Release::keepDownloads()
{
    for (const auto &[platform, entries] : m_before) {
        for (const auto &[name, entry] : entries) {
            if (const QJsonValue patches = entry["patches"]; !m_request.patches && patches.isArray())
                m_config.patches =
                    std::clamp(int(patches.toArray().size()), std::max(m_config.patches, 1), PublishConfig::maxPatches);
            if (!m_request.compression)
                m_config.compression += entry["encodings"].toObject().keys();
        }
    }
    m_config.compression.removeDuplicates();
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
    return entry.contains("size") ? entry["size"].toInteger()
                                  : m_open.channel.sizeOf(entry["file"].toString()).value_or(0);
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

bool Release::isOnlyAtDestination(const QString &file, qint64 size) const
{
    return m_open.mirror && size >= 0 && m_open.mirror->seen().files.value(file, -1) == size
           && !m_open.channel.sizeOf(file);
}

bool Release::hasSoundCopy(StagedPackage &staged, const QString &compression) const
{
    const QString file = compressedName(staged.package.file, compression), path = m_open.channel.path(file);
    const qint64 size = staged.entry.value("encodings")[compression].toInteger(-1);
    if (isOnlyAtDestination(file, size))
        return true;
    const disk::Status status = disk::status(path.toStdString());
    if (status.kind != disk::Kind::File || status.stamp.size != size)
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
    if (isOnlyAtDestination(file, patch["size"].toInteger(-1)))
        return true;
    const auto content = isChannelFile(file) ? streamFile(m_open.channel.path(file).toStdString()) : Diagnostic();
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

void Release::planPatches(StagedPackage &staged, const std::vector<History::Version> &earlier) const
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
    QStringList origins = isDone ? QStringList() : earlierFiles(package, earlier, m_config.patches);
    // Players have what is live, however many versions were not deployed since.
    if (const History *live = m_open.mirror ? &m_open.mirror->seen().history : nullptr; live && !origins.isEmpty())
        origins += earlierFiles(package, {{.packages = live->latestPackages()}}, 1);
    if (isDone || !patches.isEmpty() || !origins.isEmpty())
        staged.entry.insert("patches", patches);
    origins.removeDuplicates();
    origins.removeIf([&](const QString &from) { return patchSize(staged.entry, from).has_value(); });
    staged.patchOrigins = origins;
}

Result<void> Release::addPatches(StagedPackage &staged) const
{
    const PublishedPackage &package = staged.package;
    QJsonArray patches = staged.entry.value("patches").toArray();
    for (const QString &from : std::as_const(staged.patchOrigins)) {
        if (const auto old = streamFile(m_open.channel.path(from).toStdString());
            !old || old->digest != packageDigest(from)) {
            staged.warnings.append(makeWarning(Tr::tr("It is missing or damaged, so players who have it get no patch "
                                                      "for %1 (%2). Restore it from a backup.")
                                                   .arg(package.name, package.platform),
                                               m_open.channel.path(from)));
            continue;
        }
        auto patch = stagePatch({m_open.channel.path(from), from}, {staged.archive, package.file},
                                fullDownload(staged.entry), m_workFolder, m_monitor);
        KILN_TRY(patch);
        if (!*patch)
            continue;
        patches.append(QJsonObject{{"from", from}, {"file", (*patch)->name}, {"size", (*patch)->content.size}});
        staged.entry.insert("patches", patches);
        staged.files.push_back(std::move(**patch));
    }
    return {};
}

Result<void> Release::fetchWhatIsRead(const std::vector<StagedPackage> &staged, const History::Packages &after) const
{
    if (!m_open.mirror)
        return {};
    QStringList files;
    QSet<QString> changedPlatforms;
    for (const StagedPackage &one : staged) {
        files += one.patchOrigins;
        if (one.package.changed)
            changedPlatforms.insert(one.package.platform);
    }
    for (const auto &[platform, entries] : m_before) {
        for (const auto &[name, entry] : entries) {
            const bool isCompared = m_request.dryRun && entryOf(after, platform, name).value("file") != entry["file"];
            const bool isKeptBesideAChange =
                changedPlatforms.contains(platform) && !m_request.build.covers({name, platform});
            if (isCompared || isKeptBesideAChange)
                files.append(entry["file"].toString());
        }
    }
    return m_open.mirror->fetch(files);
}

Result<void> Release::addDownloads(std::vector<StagedPackage> &staged) const
{
    std::vector<History::Version> earlier;
    for (const int number : m_config.patches > 0 ? m_open.history.numbers() : QList<int>())
        earlier.push_back(*m_open.history.version(number));
    for (StagedPackage &one : staged) {
        if (!one.archive.isEmpty())
            planPatches(one, earlier);
    }
    KILN_TRY(fetchWhatIsRead(staged, merged(staged)));
    std::atomic<qint64> done = 0;
    const auto work = [&](size_t number) -> Result<void> {
        if (!staged[number].archive.isEmpty()) {
            KILN_TRY(addCompressedCopies(staged[number]));
            KILN_TRY(addPatches(staged[number]));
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
            paths.try_emplace(name, m_open.channel.path(entry["file"].toString()));
        warnings += checkReferencesBetween(paths, platform);
    }
    return warnings;
}

std::shared_ptr<Review> Release::review(const std::vector<StagedPackage> &staged, const History::Packages &after) const
{
    auto review = std::make_shared<Review>(Review{.previousVersion = m_open.history.latestVersion()});
    std::map<QString, std::map<QString, PackageReview>> covered;
    for (const auto &[platform, entries] : m_before) {
        for (const auto &[name, entry] : entries) {
            if (m_request.build.covers({name, platform}))
                covered[platform][name] = {.change = Change::Removed,
                                           .sizeBefore = sizeOf(entry),
                                           .pathBefore = m_open.channel.path(entry["file"].toString())};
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
    report.destination = m_open.channel.destination;
    report.build.diagnostics += m_open.warnings;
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

    for (const StagedPackage &one : staged) {
        for (const Diagnostic &warning : one.warnings)
            report.build.diagnostics.append(relativeTo(m_project.root, warning));
    }
    failOnWarnings(m_request.build, report.build.diagnostics);
    if (!m_request.dryRun && !report.succeeded())
        return outcome;

    const bool isNew = files != filesBefore;
    if (isNew)
        m_open.history.addVersion(version);
    else
        m_open.history.replaceLatestPackages(version.packages);
    for (StagedPackage &one : staged) {
        report.packages.append(one.package);
        for (StagedFile &file : m_request.dryRun ? std::span<StagedFile>() : one.files)
            KILN_TRY(file.moveTo(m_open.channel));
    }
    if (!m_request.dryRun && version.packages != m_before)
        KILN_TRY(m_open.history.save(m_open.channel.manifestFile));
    if (!isNew && !notes.isEmpty())
        report.build.diagnostics.append(makeWarning(Tr::tr("There is no new version to take the notes.")));
    report.isNewVersion = isNew;
    report.version = m_open.history.latestVersion();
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
