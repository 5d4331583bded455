#include "app/cli/commands/deploy_command.h"

#include "app/cli/release_options.h"
#include "core/base/text.h"
#include "core/release/deploy/deploy.h"

namespace kiln::cli {
namespace {

QJsonObject toJson(const DeployReport &report, bool dryRun)
{
    return {{"address", report.address},
            {"version", report.version},
            {"previousVersion", report.previousVersion},
            {"replacedManifest", report.replacedManifest},
            {"uploaded", QJsonArray::fromStringList(report.uploaded)},
            {"bytes", report.bytes},
            {"deleted", QJsonArray::fromStringList(report.deleted)},
            {"dryRun", dryRun}};
}

QStringList describe(const DeployReport &report, bool dryRun)
{
    if (!report.succeeded())
        return {Tr::tr("Nothing was deployed.")};
    const QString version = QString::number(report.version);
    if (!report.replacedManifest && report.uploaded.isEmpty() && report.deleted.isEmpty())
        return {Tr::tr("Version %1 is live already at %2").arg(version, report.address)};
    QStringList lines;
    for (const QString &file : report.uploaded)
        lines.append("  + " + file);
    for (const QString &file : report.deleted)
        lines.append("  - " + file);
    const QString verdict = dryRun ? Tr::tr("Would upload %1, and make version %2 live at %3")
                                   : Tr::tr("Uploaded %1. Version %2 is live at %3");
    return lines << verdict.arg(formatSize(report.bytes), version, report.address);
}

Closing deploy(const Invocation &call, const PublishRequest &request)
{
    const auto project = call.session.loadProject();
    DeployReport report = project ? deployChannel(**project, request, call.console.monitor())
                                  : DeployReport{.diagnostics = {project.error()}};
    if (report.cancelled)
        report.diagnostics.append(makeError(Tr::tr("Cancelled. \"kiln deploy\" goes on from here.")));
    return {report.diagnostics, toJson(report, request.dryRun), describe(report, request.dryRun)};
}

int run(const Invocation &call)
{
    const auto request = readPublishRequest(call, {});
    return request ? finish(call.console, deploy(call, *request)) : call.console.refuseUsage(request.error().message);
}

} // namespace

void deployIfAsked(const Invocation &call, const PublishRequest &request, Closing &closing)
{
    if (!call.parser.isSet("deploy") || request.dryRun || hasErrors(closing.diagnostics))
        return;
    const Closing deployed = deploy(call, request);
    closing.diagnostics += deployed.diagnostics;
    closing.document.insert("deploy", deployed.document);
    closing.lines += deployed.lines;
}

int finish(Console &console, const Closing &closing)
{
    const int status = console.finish(closing.diagnostics, closing.document);
    for (const QString &line : closing.lines)
        console.say(line);
    return status;
}

Command deployCommand()
{
    return {.name = "deploy",
            .summary = Tr::tr("Upload what is new in a channel to its destination, the manifest last."),
            .options = QList{channelOption()} + placeOptions(),
            .run = run};
}

} // namespace kiln::cli
