#include "ui/sizes/measurement.h"

#include "core/release/sizes/report_formats.h"
#include "ui/models/background.h"

namespace kiln::sizes {
namespace {

std::optional<PublishedVersion> chosenVersion(const Question &question, const QList<PublishedVersion> &versions)
{
    if (versions.isEmpty() || (question.since && question.since->first.isEmpty()))
        return std::nullopt;
    const auto found = std::ranges::find_if(versions, [&](const PublishedVersion &version) {
        return question.since == std::pair(version.channel, version.number);
    });
    return found == versions.end() ? versions.first() : *found;
}

QList<std::pair<QString, qint64>> sumByType(const SizeReport &report)
{
    QMap<QString, qint64> sums;
    for (const PackageSize &package : report.packages) {
        for (const ResourceSize &resource : package.resources)
            sums[resource.type] += resource.size;
    }
    QList<std::pair<QString, qint64>> sizes(sums.keyValueBegin(), sums.keyValueEnd());
    sizes.removeIf([](const auto &type) { return type.second == 0; });
    std::ranges::stable_sort(sizes, std::greater(), [](const auto &type) { return type.second; });
    return sizes;
}

} // namespace

Measurement Measurement::take(const Question &question, const Measurement &previous)
{
    Measurement now = previous;
    now.versions = readAllVersions(*question.snapshot->project);
    now.arrangement = question.arrangement;
    SizeReport report = measureSizes(
        *question.snapshot, {{question.platform}, {}, chosenVersion(question, now.versions), question.unusedSources});
    if (report != *previous.report) {
        now.typeSizes = sumByType(report);
        now.report = std::make_shared<const SizeReport>(std::move(report));
        now.report = freedInBackground(now.report);
        now.outlines = {};
    }
    if (now.arrangement != previous.arrangement)
        now.outlines.front() = nullptr;
    const std::array arrangements{now.arrangement, Arrangement::Growth, Arrangement::Duplicates, Arrangement::Unused,
                                  Arrangement::Copies};
    for (size_t index = 0; index < arrangements.size(); ++index) {
        if (!now.outlines[index])
            now.outlines[index] = freedInBackground(std::make_shared<const Outline>(
                Outline{now.report, SizeTree(*now.report, question.platform, arrangements[index])}));
    }
    return now;
}

Result<void> exportReport(const SnapshotPtr &snapshot, const std::optional<PublishedVersion> &since,
                          const QString &file)
{
    const auto unused = findUnusedSources(snapshot);
    KILN_TRY(unused);
    const SizeReport report = measureSizes(*snapshot, {.since = since, .unusedSources = *unused});
    // Without a byte-order mark, Excel does not take the file for UTF-8.
    if (file.endsWith(u".csv", Qt::CaseInsensitive))
        return writeFile(file, "\xEF\xBB\xBF" + toCsv(report));
    return writeFile(file,
                     file.endsWith(u".json", Qt::CaseInsensitive) ? toJson(report, report.warnings) : toHtml(report));
}

} // namespace kiln::sizes
