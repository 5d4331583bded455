#include "app/cli/source_argument.h"
#include "core/sources/moves/move_plan.h"

namespace kiln::cli {
namespace {

using editing::Use;

QJsonArray toJson(const QList<Use> &uses, QString Use::*other)
{
    QJsonArray entries;
    for (const Use &use : uses) {
        QJsonObject entry{{"file", use.*other}, {"kind", use.kindName()}};
        if (use.position.line > 0)
            entry.insert("line", use.position.line);
        entries.append(entry);
    }
    return entries;
}

void print(Console &console, const QString &heading, const QList<Use> &uses, QString Use::*other)
{
    console.say(heading);
    for (const Use &use : uses) {
        const bool hasLine = other == &Use::user && use.position.line > 0;
        console.say(u"  %1%2 (%3)"_s.arg(use.*other, hasLine ? ':' + QString::number(use.position.line) : QString(),
                                         use.kindLabel()));
    }
    if (uses.isEmpty())
        console.say("  " + Tr::tr("nothing"));
}

int listUnused(const editing::UseGraph &graph, Console &console)
{
    const QStringList unused = graph.unusedFiles();
    for (const QString &file : unused)
        console.say(file);
    console.say(unused.isEmpty()
                    ? Tr::tr("There are no unused files.")
                    : Tr::tr("Nothing in the project uses %n file(s). A game may still load any of them by name.",
                             nullptr, int(unused.size())));
    return console.finish(unknownUseNotes(graph), {{"unused", QJsonArray::fromStringList(unused)}});
}

int run(const Invocation &call)
{
    const QStringList arguments = call.parser.positionalArguments();
    if (arguments.isEmpty() != call.parser.isSet("unused"))
        return call.console.refuseUsage(Tr::tr("Give either a file or --unused."));
    const auto graph = readUses(call.session);
    if (graph && arguments.isEmpty())
        return listUnused(*graph, call.console);
    const auto source = graph ? findSource(*graph->catalog, arguments.first()) : graph.error();
    if (!source)
        return call.console.finish({source.error()});

    const QList<Use> uses = graph->usesOf(source->path);
    const QList<Use> users = graph->usersOf(source->path);
    call.console.say(source->path);
    print(call.console, Tr::tr("Uses:"), uses, &Use::used);
    print(call.console, Tr::tr("Used by:"), users, &Use::user);
    return call.console.finish(
        unknownUseNotes(*graph),
        {{"file", source->path}, {"uses", toJson(uses, &Use::used)}, {"usedBy", toJson(users, &Use::user)}});
}

} // namespace

Command refsCommand()
{
    return {.name = "refs",
            .summary = Tr::tr("Show what a file or a folder uses, and what uses it."),
            .options = {{"unused", Tr::tr("List the files that nothing uses, instead.")}},
            .arguments = {"[FILE]"},
            .run = run};
}

} // namespace kiln::cli
