#include "core/release/sizes/report_formats.h"

#include "core/base/json_writer.h"
#include "core/base/text.h"
#include "core/release/publish/versions.h"

namespace kiln::sizes {
namespace {

using Change = ResourceSize::Change;

QString changeName(Change change)
{
    static const QStringList names{"", "same", "added", "resized", "removed"};
    return names[int(change)];
}

QJsonValue orNull(const std::optional<qint64> &number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject identityJson(const PackageSize &package, const ResourceSize &resource)
{
    return {{"package", package.name},
            {"name", resource.name},
            {"type", resource.type},
            {"tags", QJsonArray::fromStringList(resource.tags)},
            {"source", resource.source}};
}

QJsonObject resourceJson(const PackageSize &package, const ResourceSize &resource)
{
    QJsonObject json = identityJson(package, resource);
    json.insert("platform", package.platform);
    json.insert("size", resource.size);
    json.insert("unused", resource.isUnused);
    json.insert("duplicate", resource.duplicates >= 0);
    if (!resource.packedInto.isEmpty())
        json.insert("packedInto", resource.packedInto);
    if (resource.change != Change::Unknown) {
        json.insert("growth", resource.growth);
        json.insert("change", changeName(resource.change));
    }
    return json;
}

QJsonObject packageJson(const PackageSize &package)
{
    return {{"name", package.name},
            {"platform", package.platform},
            {"size", package.size},
            {"dataSize", package.dataSize},
            {"resources", package.count},
            {"growth", orNull(package.growth)},
            {"budget", orNull(package.budget)},
            {"overBudget", package.isOverBudget()}};
}

QJsonObject duplicatesJson(const SizeReport &report, const Duplicates &group)
{
    QJsonArray members;
    for (const Place place : group.places)
        members.append(identityJson(report.packages[place.package], report.at(place)));
    return {{"platform", group.platform}, {"size", group.size}, {"wasted", group.wasted()}, {"resources", members}};
}

QByteArray csvText(QString text)
{
    // Spreadsheets skip leading blanks, and take the full-width signs too.
    static constexpr QStringView formulaSigns = u"=+-@＝＋－＠";
    const QStringView start = QStringView(text).trimmed().left(1);
    if (text.startsWith(u'\t') || text.startsWith(u'\r') || (!start.isEmpty() && formulaSigns.contains(start)))
        text.prepend(u'\'');
    return '"' + text.replace(u'"', u"\"\""_s).toUtf8() + '"';
}

} // namespace

QByteArray toJson(const SizeReport &report, const Diagnostics &diagnostics)
{
    const QJsonValue since = report.since
                                 ? QJsonObject{{"channel", report.since->channel}, {"version", report.since->number}}
                                 : QJsonValue();
    JsonStream json(
        compactJson({{"format", "kiln-sizes"}, {"version", 1}, {"project", report.project}, {"since", since}}), "\n");
    json.begin("packages", "[]", "\n");
    for (const PackageSize &package : report.packages)
        json.add(compactJson(packageJson(package)));
    json.begin("resources", "[]", "\n");
    for (const PackageSize &package : report.packages) {
        for (const ResourceSize &resource : package.resources)
            json.add(compactJson(resourceJson(package, resource)));
    }
    json.begin("duplicates", "[]", "\n");
    for (const Duplicates &group : report.duplicates)
        json.add(compactJson(duplicatesJson(report, group)));
    json.begin("diagnostics", "[]", "\n");
    for (const Diagnostic &diagnostic : diagnostics)
        json.add(compactJson(diagnostic.toJson()));
    return json.finish();
}

QByteArray toCsv(const SizeReport &report)
{
    QByteArray csv = "package,platform,name,tags,type,size,growth,change,duplicates,unused,source,packedInto\r\n";
    for (const PackageSize &package : report.packages) {
        for (const ResourceSize &resource : package.resources) {
            const QByteArrayList cells{csvText(package.name),
                                       csvText(package.platform),
                                       csvText(resource.name),
                                       csvText(resource.tags.join(u'.')),
                                       csvText(resource.type),
                                       QByteArray::number(resource.size),
                                       resource.change == Change::Unknown ? "" : QByteArray::number(resource.growth),
                                       changeName(resource.change).toLatin1(),
                                       resource.duplicates < 0 ? "" : QByteArray::number(resource.duplicates + 1),
                                       resource.isUnused ? "true" : "false",
                                       csvText(resource.source),
                                       csvText(resource.packedInto)};
            csv.append(cells.join(',')).append("\r\n");
        }
    }
    return csv;
}

QString describeVersion(const PublishedVersion &version)
{
    return kiln::describeVersion(VersionName{version.channel, version.number});
}

QString describeOutdated(const SizeReport &report)
{
    if (report.outdated == 0)
        return {};
    return Tr::tr("Sources that are new, stale or failed: %L1. These are the sizes of the last build.")
        .arg(report.outdated);
}

} // namespace kiln::sizes
