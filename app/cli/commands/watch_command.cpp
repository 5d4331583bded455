#include "app/cli/build_options.h"
#include "app/cli/live_loop.h"

namespace kiln::cli {

Command watchCommand()
{
    return {.name = "watch",
            .summary = Tr::tr("Build, and build again whenever a file is saved."),
            .options = LiveLoop::options(),
            .run = [](const Invocation &call) {
                const auto request = readBuildRequest(call);
                if (!request)
                    return call.console.refuseUsage(request.error().message);
                if (const auto exists = Project::require(call.session.root()); !exists)
                    return call.console.finish({exists.error()});
                LiveLoop loop(call);
                loop.project().setBuildRequest(*request);
                return loop.run(*request);
            }};
}

} // namespace kiln::cli
