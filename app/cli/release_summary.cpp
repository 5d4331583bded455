#include "app/cli/release_summary.h"

#include "core/base/text.h"
#include "core/release/publish/review.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln::cli {
namespace {

QString manifestOf(const Invocation &call, const PublishReport &report)
{
    return report.manifestFile.isEmpty() ? QString() : QDir(call.session.root()).relativeFilePath(report.manifestFile);
}

bool startsHistory(const PublishReport &report)
{
    return report.succeeded() && report.review && report.review->previousVersion == 0;
}

QString changeName(Change change)
{
    return QStringList{"added", "changed", "removed", "unchanged"}[int(change)];
}

QJsonObject toJson(const PackageReview &package, bool withResources)
{
    QJsonObject json{{"name", package.name},
                     {"platform", package.platform},
                     {"change", changeName(package.change)},
                     {"sizeBefore", package.sizeBefore},
                     {"size", package.size},
                     {"download", package.update},
                     {"patched", package.isPatched},
                     {"budget", package.budget ? QJsonValue(*package.budget) : QJsonValue()}};
    QJsonArray resources;
    for (const ResourceReview &resource : package.resources) {
        resources.append(QJsonObject{{"name", resource.name},
                                     {"type", resource.type},
                                     {"tags", QJsonArray::fromStringList(resource.tags)},
                                     {"change", changeName(resource.change)},
                                     {"sizeBefore", resource.sizeBefore},
                                     {"size", resource.size},
                                     {"cause", resource.cause}});
    }
    if (withResources)
        json.insert("resources", resources);
    return json;
}

QJsonObject toJson(const Review &review, bool withResources)
{
    QJsonArray packages, downloads;
    for (const PackageReview &package : review.packages)
        packages.append(toJson(package, withResources));
    for (const PlatformDownload &download : review.downloads)
        downloads.append(
            QJsonObject{{"platform", download.platform}, {"update", download.update}, {"install", download.install}});
    return {{"previousVersion", review.previousVersion}, {"packages", packages}, {"downloads", downloads}};
}

QString row(const QString &label, Change change, qint64 sizeBefore, qint64 size, const QString &remark)
{
    const QString growth = size == sizeBefore ? QString() : formatGrowth(size - sizeBefore);
    const QString line = u"%1 %2 %3 %4"_s.arg(label.leftJustified(36), changeLabel(change).leftJustified(9),
                                              formatSize(size).rightJustified(10), growth.rightJustified(11));
    static const QRegularExpression padding(u" +$"_s);
    return QString(line + "  " + remark).remove(padding);
}

void describe(const PackageReview &package, QStringList &lines)
{
    lines.append(row("  " + package.name, package.change, package.sizeBefore, package.size, describePackage(package)));
    for (const ResourceReview &resource : package.resources)
        lines.append(
            row("    " + resource.label(), resource.change, resource.sizeBefore, resource.size, resource.cause));
}

} // namespace

QStringList describeRelease(const Invocation &call, const PublishReport &report)
{
    QStringList lines;
    if (report.review && !report.build.cancelled) {
        for (const PlatformDownload &download : report.review->downloads) {
            lines.append(download.platform + ": " + describeDownload(*report.review, download));
            for (const PackageReview &package : report.review->packages) {
                if (package.platform == download.platform)
                    describe(package, lines);
            }
        }
    }
    if (!report.succeeded())
        return lines << Tr::tr("Nothing was published.");
    const QString verdict = !report.isNewVersion           ? Tr::tr("Nothing changed since version %1 in %2")
                            : call.parser.isSet("dry-run") ? Tr::tr("Would publish version %1 to %2")
                                                           : Tr::tr("Published version %1 to %2");
    if (startsHistory(report))
        lines << describeNewHistory(report.destination);
    lines << verdict.arg(QString::number(report.version), manifestOf(call, report));
    if (report.isNewVersion && !report.destination.isEmpty() && !call.parser.isSet("deploy")
        && !call.parser.isSet("dry-run"))
        lines << Tr::tr("Players get it once \"kiln deploy\" has uploaded it to %1").arg(report.destination);
    return lines;
}

QJsonObject releaseToJson(const Invocation &call, const PublishReport &report)
{
    if (!call.console.isJson())
        return {};
    const bool dryRun = call.parser.isSet("dry-run");
    QJsonArray packages;
    for (const PublishedPackage &package : report.packages) {
        QJsonObject json{{"name", package.name},
                         {"platform", package.platform},
                         {"file", package.file},
                         {"size", package.size},
                         {"changed", package.changed}};
        if (package.resources >= 0)
            json.insert("resources", package.resources);
        packages.append(json);
    }
    return {{"version", report.version},
            {"newVersion", report.isNewVersion && report.succeeded()},
            {"newHistory", startsHistory(report)},
            {"dryRun", dryRun},
            {"manifest", manifestOf(call, report)},
            {"packages", packages},
            {"review", report.review ? toJson(*report.review, dryRun) : QJsonValue()}};
}

} // namespace kiln::cli
