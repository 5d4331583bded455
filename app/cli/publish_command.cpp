#include "app/cli/build_options.h"
#include "core/base/text.h"

#include <QDir>

namespace kiln::cli {
namespace {

QJsonObject toJson(const PublishReport &report, const QString &manifest, bool dryRun)
{
    QJsonArray packages;
    for (const PublishedPackage &package : report.packages) {
        packages.append(QJsonObject{{"name", package.name},
                                    {"platform", package.platform},
                                    {"file", package.file},
                                    {"size", package.size},
                                    {"resources", package.resources},
                                    {"changed", package.changed}});
    }
    return {{"version", report.version},
            {"newVersion", report.isNewVersion},
            {"dryRun", dryRun},
            {"manifest", manifest},
            {"packages", packages}};
}

QStringList describe(const PublishReport &report, const QString &manifest, bool dryRun)
{
    QStringList lines{summaryOf(report.build)};
    if (!report.succeeded())
        return lines << Tr::tr("Nothing was published.");
    for (const PublishedPackage &package : report.packages) {
        lines.append(u"  %1 %2 %3"_s.arg((package.name + " (" + package.platform + ')').leftJustified(28),
                                         formatSize(package.size).rightJustified(10),
                                         package.changed ? Tr::tr("changed") : Tr::tr("unchanged")));
    }
    const QString verdict = !report.isNewVersion ? Tr::tr("Nothing changed since version %1 in %2")
                            : dryRun             ? Tr::tr("Would publish version %1 to %2")
                                                 : Tr::tr("Published version %1 to %2");
    return lines << verdict.arg(QString::number(report.version), manifest);
}

int publish(const Invocation &call)
{
    const auto build = readBuildRequest(call);
    if (!build)
        return call.console.refuseUsage(build.error().message, cli::toJson(BuildReport()));
    const QCommandLineParser &parser = call.parser;
    const PublishRequest request{.build = *build,
                                 .channel = parser.value("channel"),
                                 .stagingFolder = parser.value("staging"),
                                 .publishFolder = parser.value("publish"),
                                 .saveConfig = parser.isSet("save-config"),
                                 .dryRun = parser.isSet("dry-run")};
    if (parser.isSet("channel") && !isPlainName(request.channel))
        return call.console.refuseUsage(
            Tr::tr("\"%1\" cannot name a channel. Use a word with no slash or colon.").arg(request.channel));
    const PublishReport report = call.session.publish(request, call.console.monitor());
    const QString manifest =
        report.manifestFile.isEmpty() ? QString() : QDir(call.session.root()).relativeFilePath(report.manifestFile);
    return finishBuild(call.console, report.build, describe(report, manifest, request.dryRun),
                       toJson(report, manifest, request.dryRun));
}

} // namespace

Command publishCommand()
{
    return {
        .name = "publish",
        .summary = Tr::tr("Build what is stale, then archive it as a new version."),
        .options =
            QList<QCommandLineOption>{{{"T", "channel", "target"}, Tr::tr("The channel to publish to."), "name"},
                                      {{"S", "staging"}, Tr::tr("The staging folder, relative to the project."), "dir"},
                                      {{"O", "publish"}, Tr::tr("The publish folder, relative to the project."), "dir"},
                                      {{"C", "save-config"}, Tr::tr("Save those three in publish.json.")},
                                      platformOption(false),
                                      dryRunOption()}
            + buildOptions(),
        .run = publish};
}

} // namespace kiln::cli
