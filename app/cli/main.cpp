#include "app/cli/command.h"
#include "app/cli/commands/describing_commands.h"
#include "app/cli/terminal.h"
#include "core/base/console_application.h"
#include "core/base/installation.h"
#include "core/base/text.h"

using namespace kiln;
using namespace kiln::cli;

namespace {

QList<Command> allCommands()
{
    return {
        initCommand(),   buildCommand(),   statusCommand(),   exportCommand(),  publishCommand(),
        deployCommand(), historyCommand(), rollbackCommand(), promoteCommand(), pruneCommand(),
        watchCommand(),  serveCommand(),   refsCommand(),     moveCommand(),    overrideCommand(),
        sizesCommand(),  inspectCommand(), cleanCommand(),    verifyCommand(),
    };
}

QList<QCommandLineOption> commonOptions()
{
    return {{{"p", "project"}, Tr::tr("The project's folder. By default, the current one."), "dir", "."},
            {{"s", "silent"}, Tr::tr("Print only errors.")},
            {"json", Tr::tr("Print one JSON document, also on failure.")},
            {{"h", "help"}, Tr::tr("Show this help.")},
            {{"V", "version"}, Tr::tr("Show Kiln's version.")}};
}

int show(const QString &text)
{
    Console::write(stdout, text.toUtf8());
    return Success;
}

QString overview(const QList<Command> &commands)
{
    QString text = Tr::tr("Usage: kiln COMMAND [options]") + "\n\n";
    for (const Command &command : commands)
        text += "  " + command.name.leftJustified(12) + command.summary + '\n';
    return text + '\n' + Tr::tr("\"kiln COMMAND --help\" lists a command's options.") + '\n';
}

/// Takes the command's name out of the arguments. Common options may come before it.
QString takeCommandName(QStringList &arguments)
{
    for (qsizetype i = 1; i < arguments.size(); ++i) {
        if (arguments[i] == u"-p" || arguments[i] == u"--project")
            ++i;
        else if (!arguments[i].startsWith(u'-'))
            return arguments.takeAt(i);
    }
    return {};
}

int runCommand(const Command &command, const QStringList &arguments, Console &usage)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options + commonOptions());
    const QString hint = u' ' + Tr::tr("See \"kiln %1 --help\".").arg(command.name);
    if (!parser.parse(arguments))
        return usage.refuseUsage(parser.errorText() + hint, command.emptyDocument);
    const QString synopsis = (QStringList{"kiln", command.name, "[options]"} + command.arguments).join(u' ');
    if (parser.isSet("help"))
        return show(Tr::tr("Usage: %1").arg(synopsis) + "\n\n" + parser.helpText().section(u'\n', 1));

    const auto required =
        std::ranges::count_if(command.arguments, [](const QString &name) { return !name.startsWith(u'['); });
    const qsizetype given = parser.positionalArguments().size();
    if (given < required || given > command.arguments.size())
        return usage.refuseUsage(Tr::tr("The form is: %1.").arg(synopsis) + hint, command.emptyDocument);

    Console console(parser.isSet("json"), parser.isSet("silent"));
    auto session = std::make_unique<Session>(parser.value("project"));
    const int status = command.run({parser, console, *session});
    Session::abandon(std::move(session));
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    const auto application = makeConsoleApplication(argc, argv);
    QCoreApplication::setApplicationName(u"kiln"_s);
    terminal::prepare();

    QStringList arguments = QCoreApplication::arguments();
    const auto has = [&](const char *shortName, const char *longName) {
        return arguments.contains(shortName) || arguments.contains(longName);
    };
    if (has("-V", "--version"))
        return show("kiln " + kilnVersion() + terminal::buildRemark() + '\n');

    const QList<Command> commands = withDescribingCommands(allCommands(), commonOptions());
    Console usage(arguments.contains("--json"), false);
    QString name = takeCommandName(arguments);
    if (name == u"help") {
        name = takeCommandName(arguments);
        arguments.append("--help");
    }
    if (name.isEmpty() && has("-h", "--help"))
        return show(overview(commands));
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end())
        return runCommand(*command, arguments, usage);

    QStringList names;
    for (const Command &command : commands)
        names.append(command.name);
    const QString problem = name.isEmpty() ? Tr::tr("Name a command.")
                                           : Tr::tr("There is no command \"%1\".").arg(name) + didYouMean(name, names);
    return usage.refuseUsage(problem + u' ' + Tr::tr("The commands are: %1.").arg(names.join(u", ")));
}
