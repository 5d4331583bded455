#include "app/cli/build_options.h"
#include "app/cli/export_options.h"
#include "app/cli/live_loop.h"

namespace kiln::cli {
namespace {

/// A source that fails keeps its last good output, so the others need not wait for it.
void exportAfterEachBuild(LiveLoop &loop, Console &console, const ExportRequest &request)
{
    const auto work = [request](Session &session, const SessionMonitor &monitor) {
        return session.exportBuilt(request, monitor);
    };
    const auto tell = [&console, request](const Result<ExportReport> &report) {
        if (!report)
            console.report({report.error()});
        else if (!report->written.isEmpty() || !report->deleted.isEmpty())
            console.say(summaryOf(request, *report));
        std::fflush(stdout);
    };
    QObject::connect(&loop.project(), &LiveProject::passFinished, [&loop, work, tell](const auto &build) {
        if (build && !build->cancelled && (build->succeeded() || build->failed > 0))
            loop.workspace().run(work).then(&loop.project(), tell);
    });
}

int watch(const Invocation &call)
{
    const auto request = readBuildRequest(call);
    if (!request)
        return call.console.refuseUsage(request.error().message);
    const bool exports = call.parser.isSet("export");
    const auto destination = exports ? readExportRequest(call, call.parser.value("export"), *request) : ExportRequest();
    if (!destination)
        return call.console.refuseUsage(destination.error().message);
    if (const auto exists = Project::require(call.session.root()); !exists)
        return call.console.finish({exists.error()});
    LiveLoop loop(call);
    if (exports)
        exportAfterEachBuild(loop, call.console, *destination);
    loop.project().setBuildRequest(*request);
    return loop.run(*request);
}

} // namespace

Command watchCommand()
{
    const QCommandLineOption exporting("export", Tr::tr("Keep this folder up to date, as kiln export does."), "dir");
    return {.name = "watch",
            .summary = Tr::tr("Build, and build again whenever a file is saved."),
            .options = LiveLoop::options() << exporting,
            .run = watch};
}

} // namespace kiln::cli
