#include "app/cli/build_options.h"
#include "app/cli/build_summary.h"
#include "app/cli/export_options.h"

namespace kiln::cli {
namespace {

int run(const Invocation &call)
{
    auto build = readBuildRequest(call);
    auto request = build ? readExportRequest(call, call.parser.positionalArguments().first(), *build) : build.error();
    if (!request)
        return call.console.refuseUsage(request.error().message, toJson(BuildReport()));
    request->dryRun = call.parser.isSet("dry-run");
    build->platforms = {request->platform};

    BuildReport report = call.session.build(*build, call.console.monitor());
    finishSharing(call.console, *build, report);
    QStringList lines{summaryOf(report)};
    if (!report.succeeded())
        return finishBuild(call.console, report, lines << Tr::tr("Nothing was exported."));
    const auto exported = call.session.exportBuilt(*request, call.console.monitor());
    if (!exported) {
        report.diagnostics.append(exported.error());
        return finishBuild(call.console, report, lines);
    }
    for (const auto &[sign, paths] :
         {std::pair(u"  + "_s, exported->written), std::pair(u"  - "_s, exported->deleted)}) {
        for (const QString &path : request->dryRun ? paths : QStringList())
            lines.append(sign + path);
    }
    return finishBuild(call.console, report, lines << summaryOf(*request, *exported),
                       {{"written", QJsonArray::fromStringList(exported->written)},
                        {"deleted", QJsonArray::fromStringList(exported->deleted)},
                        {"unchanged", exported->unchanged}});
}

} // namespace

Command exportCommand()
{
    const QCommandLineOption platform({"t", "platform"}, Tr::tr("The platform. By default, generic."), "name");
    return {.name = "export",
            .summary = Tr::tr("Build, then keep a folder of readable files equal to the result."),
            .options = QList{platform, strictOption(), dryRunOption()} + buildOptions(),
            .arguments = {"DIR"},
            .emptyDocument = toJson(BuildReport()),
            .run = run};
}

} // namespace kiln::cli
