#include "app/cli/build_options.h"
#include "app/cli/build_summary.h"

namespace kiln::cli {

Command verifyCommand()
{
    return {.name = "verify",
            .summary = Tr::tr("Build again without the cache, and name every output that differs."),
            .options = QList{platformOption()} + buildOptions(),
            .run = [](const Invocation &call) {
                const auto request = readBuildRequest(call);
                if (!request)
                    return call.console.refuseUsage(request.error().message, toJson(BuildReport()));
                const BuildReport report = call.session.verify(*request, call.console.monitor());
                const QStringList verdict{Tr::tr("Every output equals a clean build's.")};
                return finishBuild(call.console, report, report.succeeded() ? verdict : QStringList());
            }};
}

} // namespace kiln::cli
