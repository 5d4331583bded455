#include "app/cli/build_options.h"
#include "app/cli/source_argument.h"
#include "core/sources/edits/overrides.h"

namespace kiln::cli {
namespace {

using namespace editing;

Result<Edit> plan(const Invocation &call, EditSession &edits)
{
    const auto catalog = edits.catalog();
    const auto source = catalog ? findSource(**catalog, call.parser.positionalArguments().first()) : catalog.error();
    KILN_TRY(source);
    if (call.parser.isSet("platform"))
        return planOverride(**catalog, source->path, call.parser.value("platform"));
    return (call.parser.isSet("remove") ? planOverrideRemoval : planOverrideCatchUp)(**catalog, source->path);
}

int run(const Invocation &call)
{
    const QCommandLineParser &parser = call.parser;
    if (parser.values("platform").size() + parser.isSet("remove") + parser.isSet("up-to-date") != 1)
        return call.console.refuseUsage(Tr::tr("Give one of --platform, --remove and --up-to-date."));
    if (const auto platforms = readPlatforms(call); !platforms)
        return call.console.refuseUsage(platforms.error().message);
    EditSession edits(call.session.root(), call.session.processors(), call.console.monitor());
    const auto edit = edits.perform(std::bind_front(plan, call));
    QJsonArray changed;
    for (const FileStep &step : edit ? edit->steps : FileSteps())
        changed.append(step.path);
    if (edit)
        call.console.say(edit->outcome);
    return call.console.finish(edit ? Diagnostics() : Diagnostics{edit.error()}, {{"changed", changed}});
}

} // namespace

Command overrideCommand()
{
    return {.name = "override",
            .summary = Tr::tr("Give a platform its own copy of a file, or take that away."),
            .options = {{{"t", "platform"}, Tr::tr("Copy the generic FILE for this platform."), "name"},
                        {"remove", Tr::tr("Move the override FILE to the trash.")},
                        {"up-to-date", Tr::tr("Record that the override FILE has caught up with the generic one.")}},
            .arguments = {"FILE"},
            .run = run};
}

} // namespace kiln::cli
