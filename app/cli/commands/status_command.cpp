#include "app/cli/build_options.h"
#include "core/base/json_writer.h"

namespace kiln::cli {
namespace {

/// In the order of Origin.
constexpr std::array originNames{"ran", "local-cache", "shared-cache"};

QJsonObject toJson(const TargetSnapshot &target, const ResourceRow &row)
{
    QJsonObject json{{"package", target.package},
                     {"platform", target.platform},
                     {"name", row.name},
                     {"type", row.type},
                     {"tags", QJsonArray::fromStringList(row.tags)},
                     {"source", row.source},
                     {"state", stateName(row.state)},
                     {"reason", row.reason},
                     {"role", roleName(row.role)},
                     {"warnings", row.warnings}};
    if (row.built) {
        json.insert("origin", originNames[size_t(row.origin)]);
        json.insert("size", row.built->outputBytes);
        json.insert("outputs", QJsonArray::fromStringList(target.outputFiles(row)));
        json.insert("facts", row.built->unpack().facts);
    }
    return json;
}

void printJson(const Snapshot &snapshot)
{
    JsonStream json("{}", "\n");
    json.begin("resources");
    for (const TargetSnapshot &target : snapshot.targets) {
        for (const ResourceRow &row : target.rows) {
            json.add(compactJson(toJson(target, row)));
            Console::write(stdout, json.take());
        }
    }
    Console::write(stdout, json.finish(compactJson({{"diagnostics", cli::toJson(snapshot.diagnostics)}})));
}

QString wordFor(State state, Role role)
{
    return role == Role::Shipped ? stateName(state) : roleName(role);
}

void printTable(const Snapshot &snapshot, Console &console)
{
    std::map<std::pair<State, Role>, qint64> counts;
    for (const TargetSnapshot &target : snapshot.targets) {
        console.say(u"%1 (%2)"_s.arg(target.package, target.platform));
        const qsizetype prefix = Project::sourceFolder(target.package).size() + 1;
        for (const ResourceRow &row : target.rows) {
            ++counts[{row.state, row.role}];
            console.say("  " + wordFor(row.state, row.role).leftJustified(10) + row.source.sliced(prefix)
                        + (row.reason.isEmpty() ? QString() : ": " + row.reason));
        }
    }
    console.report(snapshot.diagnostics);
    QStringList totals;
    for (const auto &[kind, count] : counts)
        totals.append(QString::number(count) + u' ' + wordFor(kind.first, kind.second));
    if (snapshot.project)
        console.say(totals.isEmpty() ? Tr::tr("The project has no sources yet.") : totals.join(u", ") + u'.');
}

} // namespace

Command statusCommand()
{
    return {.name = "status",
            .summary = Tr::tr("Show each resource's state and its reason. Runs no processor."),
            .options = {platformOption()},
            .emptyDocument = {{"resources", QJsonArray()}},
            .run = [](const Invocation &call) -> int {
                const auto platforms = readPlatforms(call);
                if (!platforms)
                    return call.console.refuseUsage(platforms.error().message, {{"resources", QJsonArray()}});
                const SnapshotPtr snapshot = call.session.status(*platforms);
                if (call.console.isJson())
                    printJson(*snapshot);
                else
                    printTable(*snapshot, call.console);
                // A failed build is a state to show. Broken configuration means that there are none to show.
                const auto isSettingsError = [](const Diagnostic &problem) {
                    return problem.isError() && problem.file.endsWith(u".kiln");
                };
                return snapshot->project && std::ranges::none_of(snapshot->diagnostics, isSettingsError) ? Success
                                                                                                         : Failure;
            }};
}

} // namespace kiln::cli
