#include "app/cli/build_options.h"
#include "app/cli/build_summary.h"
#include "app/cli/commands/deploy_command.h"
#include "app/cli/release_options.h"
#include "app/cli/release_summary.h"
#include "core/release/publish/presets.h"

namespace kiln::cli {
namespace {

Result<void> keepAsPreset(const Invocation &call, const PublishRequest &request)
{
    const auto project = call.session.loadProject();
    KILN_TRY(project);
    return savePreset(**project, call.parser.value("save-preset"), request);
}

int publish(const Invocation &call)
{
    const auto build = readBuildRequest(call);
    const auto request =
        build ? readPublishRequest(call, {.build = *build, .saveConfig = call.parser.isSet("save-config")})
              : build.error();
    if (!request)
        return call.console.refuseUsage(request.error().message, toJson(BuildReport()));
    PublishReport report = call.session.publish(*request, call.console.monitor());
    finishSharing(call.console, request->build, report.build);
    const QStringList lines = QStringList{summaryOf(report.build)} + describeRelease(call, report);
    const QJsonObject document = releaseToJson(call, report);
    if (call.parser.isSet("save-preset") && report.succeeded() && !request->dryRun) {
        if (const auto saved = keepAsPreset(call, *request); !saved)
            report.build.diagnostics.append(relativeTo(call.session.root(), saved.error()));
    }
    Closing closing{report.build.diagnostics, document, lines};
    if (report.succeeded())
        deployIfAsked(call, *request, closing);
    report.build.diagnostics = closing.diagnostics;
    return finishBuild(call.console, report.build, closing.lines, closing.document);
}

} // namespace

Command publishCommand()
{
    const QList<QCommandLineOption> saving{
        {{"C", "save-config"},
         Tr::tr("Save the channel, the folders, the destination, patches and compression in publish.json.")},
        {"save-preset", Tr::tr("Save these choices as a preset in publish.json."), "name"}};
    return {.name = "publish",
            .summary = Tr::tr("Build what is stale, then archive it as a new version."),
            .options = QList{channelOption(), strictOption()} + releaseOptions() + saving + buildOptions(),
            .emptyDocument = toJson(BuildReport()),
            .run = publish};
}

} // namespace kiln::cli
