#include "app/cli/command.h"
#include "core/project/profiles.h"
#include "core/workspace/session/new_project.h"

#include <QDir>

namespace kiln::cli {
namespace {

Result<QJsonArray> readPlatformEntries(const Invocation &call, const QString &folder)
{
    if (!call.parser.isSet("profile"))
        return QJsonArray();
    if (call.parser.isSet("sample"))
        return makeError(Tr::tr("The sample has its own platforms and profiles. Leave out --profile or --sample."));
    QJsonArray names;
    for (const QString &typed : call.parser.values("profile")) {
        const auto name = findProfile(folder, typed);
        KILN_TRY(name);
        names.append(*name);
    }
    return QJsonArray{
        QJsonObject{{"name", "generic"}, {"profile", names.size() == 1 ? names.at(0) : QJsonValue(names)}}};
}

int init(const Invocation &call)
{
    const QString folder = call.parser.positionalArguments().value(0, call.session.root());
    const auto platforms = readPlatformEntries(call, folder);
    if (!platforms)
        return call.console.refuseUsage(platforms.error().message);
    const auto made = createProject(
        folder, call.parser.isSet("sample") ? ProjectTemplate::Sample : ProjectTemplate::Empty, *platforms);
    if (!made)
        return call.console.finish({made.error()});
    const QString shown = QDir::toNativeSeparators(QDir(folder).absolutePath());
    call.console.say(made->isEmpty()
                         ? Tr::tr("%1 is a project already.").arg(shown)
                         : Tr::tr("Made a project in %1. Its sources go into packages/Core.source.").arg(shown));
    return call.console.finish({}, {{"created", QJsonArray::fromStringList(*made)}});
}

} // namespace

Command initCommand()
{
    const QString profileHelp = Tr::tr("Build for this engine or device: %1. Repeat it for several, the later winning.")
                                    .arg(builtinProfiles().join(u", "));
    return {.name = "init",
            .summary = Tr::tr("Make a project in a folder. It overwrites nothing."),
            .options = {{"sample", Tr::tr("Fill it with the sample game.")}, {"profile", profileHelp, "name"}},
            .arguments = {"[DIR]"},
            .run = init};
}

} // namespace kiln::cli
