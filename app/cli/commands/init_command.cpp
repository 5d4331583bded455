#include "app/cli/command.h"
#include "core/workspace/session/new_project.h"

#include <QDir>

namespace kiln::cli {

Command initCommand()
{
    return {.name = "init",
            .summary = Tr::tr("Make a project in a folder. It overwrites nothing."),
            .options = {{"sample", Tr::tr("Fill it with the sample game.")}},
            .arguments = {"[DIR]"},
            .run = [](const Invocation &call) {
                const QString folder = call.parser.positionalArguments().value(0, call.session.root());
                const auto made = createProject(folder, call.parser.isSet("sample") ? ProjectTemplate::Sample
                                                                                    : ProjectTemplate::Empty);
                if (!made)
                    return call.console.finish({made.error()});
                const QString shown = QDir::toNativeSeparators(QDir(folder).absolutePath());
                call.console.say(
                    made->isEmpty()
                        ? Tr::tr("%1 is a project already.").arg(shown)
                        : Tr::tr("Made a project in %1. Its sources go into packages/Core.source.").arg(shown));
                return call.console.finish({}, {{"created", QJsonArray::fromStringList(*made)}});
            }};
}

} // namespace kiln::cli
