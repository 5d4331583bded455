#include "app/cli/build_options.h"
#include "app/cli/source_argument.h"
#include "core/sources/edits/edit_session.h"
#include "core/sources/moves/move_plan.h"

namespace kiln::cli {
namespace {

using editing::MovePlan;

QJsonObject describe(const MovePlan &plan, bool dryRun)
{
    QJsonArray moved;
    for (const auto &[from, to] : plan.renames.asKeyValueRange())
        moved.append(QJsonObject{{"from", from}, {"to", to}});
    QJsonArray rewritten;
    for (const editing::Rewrite &rewrite : plan.rewrites) {
        rewritten.append(QJsonObject{{"file", rewrite.file},
                                     {"line", rewrite.position.line},
                                     {"from", rewrite.before},
                                     {"to", rewrite.after},
                                     {"count", rewrite.count}});
    }
    return {{"moved", moved}, {"rewritten", rewritten}, {"notRewritten", toJson(plan.unrewritten)}, {"dryRun", dryRun}};
}

void print(Console &console, const MovePlan &plan, bool dryRun)
{
    for (const auto &[from, to] : plan.renames.asKeyValueRange())
        console.say((dryRun ? Tr::tr("Would move %1 to %2") : Tr::tr("Moved %1 to %2")).arg(from, to));
    for (const editing::Rewrite &rewrite : plan.rewrites) {
        console.say(
            (dryRun ? Tr::tr("Would rewrite %1:%2: \"%3\" as \"%4\"") : Tr::tr("Rewrote %1:%2: \"%3\" as \"%4\""))
                .arg(rewrite.file, QString::number(rewrite.position.line), rewrite.before, rewrite.after));
    }
}

Result<MovePlan> planFromArguments(const Invocation &call)
{
    const QStringList arguments = call.parser.positionalArguments();
    const auto graph = readUses(call.session);
    KILN_TRY(graph);
    const auto source = findSource(*graph->catalog, arguments[0]);
    KILN_TRY(source);
    return planMove(*graph, source->path, source->sibling(*graph->catalog, arguments[1]));
}

Result<MovePlan> carryOut(const Invocation &call)
{
    // From here on Ctrl+C only asks, so it never leaves half a move.
    editing::EditSession edits(call.session.root(), call.session.processors(), call.console.monitor());
    Result<MovePlan> plan = MovePlan();
    KILN_TRY(edits.perform([&](editing::EditSession &) -> Result<editing::Edit> {
        plan = planFromArguments(call);
        KILN_TRY(plan);
        return editing::Edit{.steps = plan->steps};
    }));
    return plan;
}

} // namespace

Command moveCommand()
{
    return {.name = "move",
            .summary = Tr::tr("Rename a file or a folder, and take its variants, settings and references along."),
            .options = {dryRunOption()},
            .arguments = {"FROM", "TO"},
            .run = [](const Invocation &call) {
                const bool dryRun = call.parser.isSet("dry-run");
                const auto plan = dryRun ? planFromArguments(call) : carryOut(call);
                if (!plan)
                    return call.console.finish({plan.error()}, describe({}, dryRun));
                print(call.console, *plan, dryRun);
                return call.console.finish(plan->unrewritten + plan->notes, describe(*plan, dryRun));
            }};
}

} // namespace kiln::cli
