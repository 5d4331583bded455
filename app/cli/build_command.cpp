#include "app/cli/build_options.h"

namespace kiln::cli {

Command buildCommand()
{
    return {.name = "build",
            .summary = Tr::tr("Build what changed, and go on past failures."),
            .options = QList{platformOption(),
                             QCommandLineOption("force", Tr::tr("Run every processor, even for what is built."))}
                       + buildOptions(),
            .run = [](const Invocation &call) {
                auto request = readBuildRequest(call);
                if (!request)
                    return call.console.refuseUsage(request.error().message, toJson(BuildReport()));
                request->force = call.parser.isSet("force");
                const BuildReport report = call.session.build(*request, call.console.monitor());
                return finishBuild(call.console, report, {summaryOf(report)});
            }};
}

} // namespace kiln::cli
