#include "core/base/digest.h"
#include "core/base/text.h"
#include "core/project/paths.h"
#include "core/release/sizes/report_formats.h"

#include <QLocale>

namespace kiln::sizes {
namespace {

QByteArray pageFile(const QString &name)
{
    QFile file(":/sizes/page/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QJsonObject words(const SizeReport &report)
{
    QStringList notes{describeOutdated(report)};
    for (const Diagnostic &warning : report.warnings)
        notes.append(warning.message);
    return {
        {"subtitle", report.since ? Tr::tr("Growth is since %1.").arg(describeVersion(*report.since)) : QString()},
        {"notes", notes.join(u' ').trimmed()},
        {"platform", Tr::tr("Platform")},
        {"arrangement", Tr::tr("Arrangement")},
        {"folder", Tr::tr("By folder")},
        {"package", Tr::tr("By package")},
        {"type", Tr::tr("By type")},
        {"contents", Tr::tr("Contents")},
        {"growth", Tr::tr("Growth")},
        {"duplicates", Tr::tr("Duplicates")},
        {"unused", Tr::tr("Unused")},
        {"packed", Tr::tr("Copies")},
        {"alsoIn", Tr::tr("also in %1")},
        {"packedNote",
         Tr::tr("Another resource holds each of these too. \"kiln sizes --stop-copies\" stops shipping them alone.")},
        {"name", Tr::tr("Name")},
        {"size", Tr::tr("Size")},
        {"filter", Tr::tr("Filter by name")},
        {"resources", Tr::tr("Resources: %1")},
        {"smaller", Tr::tr("%1 smaller")},
        {"more", Tr::tr("… and %1 more")},
        {"copies", Tr::tr("%1 copies, %2 to save")},
        {"added", Tr::tr("new")},
        {"removed", Tr::tr("removed")},
        {"grew", Tr::tr("Grew")},
        {"shrank", Tr::tr("Shrank")},
        {"noBudget", Tr::tr("No budget")},
        {"nothing", Tr::tr("Nothing to list.")},
        {"unusedNote", Tr::tr("Nothing in the project uses these. A game may still load them by name.")},
    };
}

/// In the shape that page.js describes.
QJsonObject packageData(const PackageSize &package, const QStringList &types)
{
    QJsonArray rows;
    for (const ResourceSize &resource : package.resources)
        rows.append(QJsonArray{resource.label(), std::ranges::lower_bound(types, resource.type) - types.begin(),
                               resource.size, resource.growth, int(resource.change), resource.duplicates,
                               int(resource.isUnused), lastPartOf(resource.packedInto)});
    return {{"name", package.name},
            {"platform", package.platform},
            {"size", package.size},
            {"count", package.count},
            {"growth", package.growth.value_or(0)},
            {"budget", package.budget.value_or(-1)},
            {"budgetText", describeBudget(package)},
            {"rows", rows}};
}

QByteArray pageData(const SizeReport &report)
{
    const QStringList typeNames = report.typeColors.keys();
    QJsonArray types, packages;
    for (const auto &[name, color] : report.typeColors.asKeyValueRange())
        types.append(QJsonObject{{"name", name}, {"color", QString::asprintf("#%06x", color)}});
    for (const PackageSize &package : report.packages)
        packages.append(packageData(package, typeNames));
    const QJsonObject data{{"project", report.project},
                           {"locale", QLocale().bcp47Name()},
                           {"compares", report.since.has_value()},
                           {"platforms", QJsonArray::fromStringList(report.platforms)},
                           {"words", words(report)},
                           {"types", types},
                           {"packages", packages}};
    // With no "<" in it, no name can end the script element that holds it.
    return QJsonDocument(data).toJson(QJsonDocument::Compact).replace("<", "\\u003c");
}

QByteArray policySource(const QByteArray &text)
{
    return "'sha256-" + Digest::of(text).view().toByteArray().toBase64() + '\'';
}

} // namespace

QByteArray toHtml(const SizeReport &report)
{
    const QByteArray style = pageFile("page.css"), script = pageFile("page.js");
    const QHash<QByteArray, QByteArray> fields{
        {"policy", "default-src 'none'; style-src " + policySource(style) + "; script-src " + policySource(script)},
        {"title", Tr::tr("What %1 weighs").arg(report.project).toHtmlEscaped().toUtf8()},
        {"noscript", Tr::tr("This page needs JavaScript.").toHtmlEscaped().toUtf8()},
        {"style", style},
        {"script", script},
        {"data", pageData(report)}};
    // In one pass, so that nothing that was put in is read as a field.
    QByteArray page;
    for (bool isField = false; const QByteArray &piece : pageFile("page.html").split('$'))
        page.append(std::exchange(isField, !isField) ? fields.value(piece) : piece);
    return page;
}

} // namespace kiln::sizes
