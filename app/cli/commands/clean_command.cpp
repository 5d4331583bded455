#include "app/cli/build_options.h"

namespace kiln::cli {

Command cleanCommand()
{
    return {.name = "clean",
            .summary = Tr::tr("Delete the target folders. Never sources or published files."),
            .options = {platformOption(), {"cache", Tr::tr("Delete the stored results too.")}, dryRunOption()},
            .run = [](const Invocation &call) {
                const auto platforms = readPlatforms(call);
                if (!platforms)
                    return call.console.refuseUsage(platforms.error().message);
                const CleanRequest request{*platforms, call.parser.isSet("cache"), call.parser.isSet("dry-run")};
                const auto deleted = call.session.clean(request, call.console.monitor());
                if (!deleted)
                    return call.console.finish({deleted.error()});
                for (const QString &path : *deleted)
                    call.console.say((request.dryRun ? Tr::tr("Would delete %1") : Tr::tr("Deleted %1")).arg(path));
                if (deleted->isEmpty())
                    call.console.say(Tr::tr("There is nothing to delete."));
                return call.console.finish(
                    {}, {{"deleted", QJsonArray::fromStringList(*deleted)}, {"dryRun", request.dryRun}});
            }};
}

} // namespace kiln::cli
